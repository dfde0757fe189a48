<?xml version="1.0"?>
<!-- Turns, changes of speed and drifts of each type, beside each other and replacing each other. -->
<bulletml>
  <action label="top">
    <repeat><times>7</times><action>
      <fire><direction type="sequence">53</direction><speed>1.3</speed><bulletRef label="wanderer"><param>10 + $rank * 25</param></bulletRef></fire>
      <wait>3</wait>
    </action></repeat>
  </action>
  <bullet label="wanderer">
    <action>
      <changeDirection><direction type="absolute">350</direction><term>$1</term></changeDirection>
      <changeSpeed><speed type="relative">-2</speed><term>40</term></changeSpeed>
      <wait>25</wait>
      <changeDirection><direction type="sequence">-2.5</direction><term>30</term></changeDirection>
      <accel><horizontal>0.7</horizontal><vertical type="sequence">0.02</vertical><term>50</term></accel>
      <wait>60</wait>
      <changeSpeed><speed type="sequence">0.05</speed><term>$1</term></changeSpeed>
      <changeDirection><direction type="aim">25</direction><term>1</term></changeDirection>
      <accel><vertical type="relative">-1.5</vertical><term>10</term></accel>
      <wait>20</wait>
      <changeDirection><direction type="relative">200</direction><term>45</term></changeDirection>
      <fire><direction type="relative">90</direction><speed type="relative">0</speed><bullet/></fire>
    </action>
    <action><wait>70</wait><vanish/></action>
  </bullet>
</bulletml>
