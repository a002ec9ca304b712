<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="air" tilewidth="80" tileheight="80" tilecount="20" columns="4">
 <image source="air.png" width="320" height="400"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="13" duration="320"/>
   <frame tileid="14" duration="320"/>
   <frame tileid="15" duration="320"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="190"/>
   <frame tileid="17" duration="190"/>
   <frame tileid="18" duration="190"/>
   <frame tileid="19" duration="190"/>
  </animation>
 </tile>
</tileset>
