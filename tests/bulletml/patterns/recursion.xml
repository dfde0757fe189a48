<?xml version="1.0"?>
<!-- A horizontal pattern whose action calls itself for ever, and whose bullets split. -->
<bulletml type="horizontal">
  <action label="top"><actionRef label="loop"><param>0</param></actionRef></action>
  <action label="loop">
    <fire><direction type="absolute">$1</direction><bulletRef label="seed"><param>1 + $rank</param></bulletRef></fire>
    <wait>90</wait>
    <actionRef label="loop"><param>$1 + 47</param></actionRef>
  </action>
  <bullet label="seed">
    <speed>$1</speed>
    <action>
      <accel><horizontal>0.2</horizontal><vertical>-0.4</vertical><term>30</term></accel>
      <wait>75</wait>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">$1</direction><bulletRef label="seed"><param>$1 * 0.8</param></bulletRef></fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
