<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stage" tilewidth="12" tileheight="12" tilecount="26" columns="26">
 <image source="stage.png" width="320" height="12"/>
 <tile id="0">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="12" height="12"/>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="1400"/>
   <frame tileid="3" duration="600"/>
  </animation>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="12" height="12"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="12" height="12">
    <properties>
     <property name="levels" type="int" value="1"/>
     <property name="solid" value="top"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
</tileset>
