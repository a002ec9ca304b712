<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="mine" tilewidth="16" tileheight="16" tilecount="7" columns="7">
 <properties><property name="depth" type="int" value="40"/></properties>
 <image source="mine.png" width="112" height="16"/>
 <tile id="0" type="Rock">
  <properties><property name="hardness" type="float" value="2.5"/></properties>
  <objectgroup><object id="1" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="1">
  <objectgroup><object id="1" type="Ledge" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="2">
  <properties><property name="levels" type="int" value="1"/></properties>
  <objectgroup><object id="1" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="3">
  <objectgroup><object id="1" y="8" width="12" height="8"/></objectgroup>
 </tile>
 <tile id="4">
  <objectgroup><object id="1"><polygon points="0,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="5" type="Floor">
  <properties><property name="terrain" value="mud"/></properties>
 </tile>
</tileset>
