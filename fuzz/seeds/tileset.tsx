<tileset tilewidth="16" tileheight="16" objectalignment="center">
 <tileoffset x="0" y="2"/>
 <image source="tiles.png" width="64" height="16"/>
 <tile id="1" class="Water"><properties><property name="depth" type="int" value="3"/></properties></tile>
 <tile id="2"><objectgroup><object x="0" y="0" width="8" height="4"/><object x="8" y="8"><polygon points="0,0 8,0 0,8"/></object></objectgroup></tile>
</tileset>
