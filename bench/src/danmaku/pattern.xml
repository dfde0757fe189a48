<?xml version="1.0"?>
<!-- pattern.json says the same. RING stands for the bullets that are fired in each frame. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">90</direction><bulletRef label="seed"/></fire>
    <repeat><times>99999</times><action>
      <repeat><times>RING</times><action>
        <fire><direction type="sequence">137.5</direction><bulletRef label="seed"/></fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="seed">
    <speed>2</speed>
    <action>
      <changeDirection><direction type="relative">80</direction><term>90</term></changeDirection>
      <wait>120</wait>
      <fire><direction type="relative">-20</direction><bulletRef label="shoot"/></fire>
      <fire><direction type="relative">20</direction><bulletRef label="shoot"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="shoot">
    <speed>2</speed>
    <action>
      <changeDirection><direction type="relative">-80</direction><term>90</term></changeDirection>
      <wait>120</wait>
      <fire><direction type="relative">-20</direction><bulletRef label="spark"/></fire>
      <fire><direction type="relative">20</direction><bulletRef label="spark"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="spark">
    <speed>2</speed>
    <action>
      <changeDirection><direction type="relative">40</direction><term>20</term></changeDirection>
      <wait>30</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
