<?xml version="1.0"?>
<!-- Every way to give a direction and a speed, from two tops, one of which ends early. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <fire><direction type="sequence">40</direction><speed type="sequence">3</speed><bullet/></fire>
    <repeat><times>3 + $rank * 4.5</times><action>
      <fire><direction type="sequence">17</direction><speed type="sequence">0.1</speed><bullet/></fire>
      <wait>2.9</wait>
    </action></repeat>
    <repeat><times>0</times><action><fire><bullet/></fire><wait>0.9</wait></action></repeat>
    <fire><direction type="absolute">200</direction><speed>2</speed><bullet><speed>0.5</speed></bullet></fire>
    <fire><direction>-10</direction><bullet><direction type="sequence">5</direction></bullet></fire>
  </action>
  <action label="top2">
    <changeSpeed><speed>1.5</speed><term>20</term></changeSpeed>
    <changeDirection><direction type="absolute">170</direction><term>30</term></changeDirection>
    <repeat><times>12</times><action>
      <fireRef label="fan"><param>$rand * 30</param><param>-0.5 - $rank</param></fireRef>
      <wait>7</wait>
    </action></repeat>
  </action>
  <action label="unused"><fire><bullet/></fire></action>
  <fire label="fan">
    <direction type="relative">$1 * (1 + $3)</direction>
    <speed type="relative">$2</speed>
    <bullet/>
  </fire>
</bulletml>
