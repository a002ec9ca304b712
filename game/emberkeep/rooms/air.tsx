<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="air" tilewidth="80" tileheight="80" tilecount="16" columns="4">
 <image source="air.png" width="320" height="320"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="320"/>
   <frame tileid="9" duration="320"/>
   <frame tileid="10" duration="320"/>
   <frame tileid="11" duration="320"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="190"/>
   <frame tileid="13" duration="190"/>
   <frame tileid="14" duration="190"/>
   <frame tileid="15" duration="190"/>
  </animation>
 </tile>
</tileset>
