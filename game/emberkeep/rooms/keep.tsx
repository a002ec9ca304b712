<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="620" columns="20">
 <image source="keep.png" width="320" height="496"/>
 <tile id="26">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="220">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="220" duration="450"/>
   <frame tileid="230" duration="450"/>
  </animation>
 </tile>
 <tile id="221">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="221" duration="450"/>
   <frame tileid="231" duration="450"/>
  </animation>
 </tile>
 <tile id="222">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="222" duration="450"/>
   <frame tileid="232" duration="450"/>
  </animation>
 </tile>
 <tile id="223">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="223" duration="450"/>
   <frame tileid="233" duration="450"/>
  </animation>
 </tile>
 <tile id="224">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="224" duration="450"/>
   <frame tileid="234" duration="450"/>
  </animation>
 </tile>
 <tile id="225">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="225" duration="450"/>
   <frame tileid="235" duration="450"/>
  </animation>
 </tile>
 <tile id="226">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="226" duration="450"/>
   <frame tileid="236" duration="450"/>
  </animation>
 </tile>
 <tile id="227">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="227" duration="450"/>
   <frame tileid="237" duration="450"/>
  </animation>
 </tile>
 <tile id="228">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="228" duration="450"/>
   <frame tileid="238" duration="450"/>
  </animation>
 </tile>
 <tile id="229">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="229" duration="450"/>
   <frame tileid="239" duration="450"/>
  </animation>
 </tile>
 <tile id="240">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="240" duration="450"/>
   <frame tileid="250" duration="450"/>
  </animation>
 </tile>
 <tile id="241">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="241" duration="450"/>
   <frame tileid="251" duration="450"/>
  </animation>
 </tile>
 <tile id="242">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="242" duration="450"/>
   <frame tileid="252" duration="450"/>
  </animation>
 </tile>
 <tile id="243">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="243" duration="450"/>
   <frame tileid="253" duration="450"/>
  </animation>
 </tile>
 <tile id="244">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="244" duration="450"/>
   <frame tileid="254" duration="450"/>
  </animation>
 </tile>
 <tile id="245">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="245" duration="450"/>
   <frame tileid="255" duration="450"/>
  </animation>
 </tile>
 <tile id="246">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="246" duration="450"/>
   <frame tileid="256" duration="450"/>
  </animation>
 </tile>
 <tile id="247">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="247" duration="450"/>
   <frame tileid="257" duration="450"/>
  </animation>
 </tile>
 <tile id="248">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="248" duration="450"/>
   <frame tileid="258" duration="450"/>
  </animation>
 </tile>
 <tile id="249">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="249" duration="450"/>
   <frame tileid="259" duration="450"/>
  </animation>
 </tile>
 <tile id="260">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="260" duration="450"/>
   <frame tileid="270" duration="450"/>
  </animation>
 </tile>
 <tile id="261">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="261" duration="450"/>
   <frame tileid="271" duration="450"/>
  </animation>
 </tile>
 <tile id="262">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="262" duration="450"/>
   <frame tileid="272" duration="450"/>
  </animation>
 </tile>
 <tile id="263">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="263" duration="450"/>
   <frame tileid="273" duration="450"/>
  </animation>
 </tile>
 <tile id="264">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="264" duration="450"/>
   <frame tileid="274" duration="450"/>
  </animation>
 </tile>
 <tile id="265">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="265" duration="450"/>
   <frame tileid="275" duration="450"/>
  </animation>
 </tile>
 <tile id="266">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="266" duration="450"/>
   <frame tileid="276" duration="450"/>
  </animation>
 </tile>
 <tile id="267">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="267" duration="450"/>
   <frame tileid="277" duration="450"/>
  </animation>
 </tile>
 <tile id="268">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="268" duration="450"/>
   <frame tileid="278" duration="450"/>
  </animation>
 </tile>
 <tile id="269">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="269" duration="450"/>
   <frame tileid="279" duration="450"/>
  </animation>
 </tile>
 <tile id="280">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="280" duration="450"/>
   <frame tileid="290" duration="450"/>
  </animation>
 </tile>
 <tile id="281">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="281" duration="450"/>
   <frame tileid="291" duration="450"/>
  </animation>
 </tile>
 <tile id="282">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="282" duration="450"/>
   <frame tileid="292" duration="450"/>
  </animation>
 </tile>
 <tile id="283">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="283" duration="450"/>
   <frame tileid="293" duration="450"/>
  </animation>
 </tile>
 <tile id="284">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="284" duration="450"/>
   <frame tileid="294" duration="450"/>
  </animation>
 </tile>
 <tile id="285">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="285" duration="450"/>
   <frame tileid="295" duration="450"/>
  </animation>
 </tile>
 <tile id="286">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="286" duration="450"/>
   <frame tileid="296" duration="450"/>
  </animation>
 </tile>
 <tile id="287">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="287" duration="450"/>
   <frame tileid="297" duration="450"/>
  </animation>
 </tile>
 <tile id="288">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="288" duration="450"/>
   <frame tileid="298" duration="450"/>
  </animation>
 </tile>
 <tile id="289">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="289" duration="450"/>
   <frame tileid="299" duration="450"/>
  </animation>
 </tile>
 <tile id="300">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="300" duration="450"/>
   <frame tileid="310" duration="450"/>
  </animation>
 </tile>
 <tile id="301">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="301" duration="450"/>
   <frame tileid="311" duration="450"/>
  </animation>
 </tile>
 <tile id="302">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="302" duration="450"/>
   <frame tileid="312" duration="450"/>
  </animation>
 </tile>
 <tile id="303">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="303" duration="450"/>
   <frame tileid="313" duration="450"/>
  </animation>
 </tile>
 <tile id="304">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="304" duration="450"/>
   <frame tileid="314" duration="450"/>
  </animation>
 </tile>
 <tile id="305">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="305" duration="450"/>
   <frame tileid="315" duration="450"/>
  </animation>
 </tile>
 <tile id="306">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="306" duration="450"/>
   <frame tileid="316" duration="450"/>
  </animation>
 </tile>
 <tile id="307">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="308">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="309">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="320">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="321">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="322">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="323">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="324">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="120"/>
   <frame tileid="336" duration="120"/>
   <frame tileid="337" duration="120"/>
   <frame tileid="338" duration="120"/>
  </animation>
 </tile>
 <tile id="340">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="343">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="344">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="380">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="412">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="413">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="414">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="415">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="416">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="417">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="418">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="426">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="427">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="428">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="429">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="430">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="431">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="432">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="433">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="434">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="440">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="240"/>
   <frame tileid="449" duration="240"/>
  </animation>
 </tile>
 <tile id="447">
  <animation>
   <frame tileid="447" duration="240"/>
   <frame tileid="450" duration="240"/>
  </animation>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="240"/>
   <frame tileid="451" duration="240"/>
  </animation>
 </tile>
 <tile id="452">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="461">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="240"/>
   <frame tileid="469" duration="240"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="240"/>
   <frame tileid="470" duration="240"/>
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="240"/>
   <frame tileid="471" duration="240"/>
  </animation>
 </tile>
 <tile id="480">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="240"/>
   <frame tileid="489" duration="240"/>
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="240"/>
   <frame tileid="490" duration="240"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="240"/>
   <frame tileid="491" duration="240"/>
  </animation>
 </tile>
 <tile id="500">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="502">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="503">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="504">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="505">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="280"/>
   <frame tileid="521" duration="280"/>
   <frame tileid="522" duration="280"/>
   <frame tileid="523" duration="280"/>
  </animation>
 </tile>
 <tile id="560">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="561">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="561" duration="130"/>
   <frame tileid="564" duration="130"/>
   <frame tileid="567" duration="130"/>
   <frame tileid="570" duration="130"/>
  </animation>
 </tile>
 <tile id="562">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="572">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="573">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="580">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="580" duration="130"/>
   <frame tileid="583" duration="130"/>
   <frame tileid="586" duration="130"/>
   <frame tileid="589" duration="130"/>
  </animation>
 </tile>
 <tile id="581">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="581" duration="130"/>
   <frame tileid="584" duration="130"/>
   <frame tileid="587" duration="130"/>
   <frame tileid="590" duration="130"/>
  </animation>
 </tile>
 <tile id="582">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="582" duration="130"/>
   <frame tileid="585" duration="130"/>
   <frame tileid="588" duration="130"/>
   <frame tileid="591" duration="130"/>
  </animation>
 </tile>
 <tile id="600">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="600" duration="130"/>
   <frame tileid="603" duration="130"/>
   <frame tileid="606" duration="130"/>
   <frame tileid="609" duration="130"/>
  </animation>
 </tile>
 <tile id="601">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="601" duration="130"/>
   <frame tileid="604" duration="130"/>
   <frame tileid="607" duration="130"/>
   <frame tileid="610" duration="130"/>
  </animation>
 </tile>
 <tile id="602">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="602" duration="130"/>
   <frame tileid="605" duration="130"/>
   <frame tileid="608" duration="130"/>
   <frame tileid="611" duration="130"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="wall_top" type="mixed" tile="89">
   <wangcolor name="wall_top" color="#272238" tile="-1" probability="1"/>
   <wangtile tileid="26" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="27" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="35" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="52" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="66" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="68" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="69" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="70" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="72" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="74" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="75" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="86" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="88" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="90" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="93" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="94" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="95" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="106" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="107" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="108" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="109" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="110" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="111" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="carpet" type="mixed" tile="183">
   <wangcolor name="carpet" color="#84243c" tile="-1" probability="1"/>
   <wangtile tileid="120" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="123" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="124" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="128" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="143" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="145" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="146" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="148" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="149" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="160" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="162" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="163" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="165" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="167" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="181" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="182" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="184" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="185" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="188" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="189" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="201" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="202" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="206" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="pit" type="mixed" tile="193">
   <wangcolor name="pit" color="#1a1424" tile="-1" probability="1"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="131" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="133" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="136" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="138" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="139" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="151" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="152" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="153" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="154" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="156" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="157" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="158" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="159" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="170" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="171" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="172" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="173" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="174" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="178" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="179" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="190" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="191" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="192" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="194" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="195" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="198" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="199" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="210" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="212" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="213" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="214" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="215" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="216" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="lava" type="mixed" tile="283">
   <wangcolor name="lava" color="#d0423a" tile="-1" probability="1"/>
   <wangtile tileid="220" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="221" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="222" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="223" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="225" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="226" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="227" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="228" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="229" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="240" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="241" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="242" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="243" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="244" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="245" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="246" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="247" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="249" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="261" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="262" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="263" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="264" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="265" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="266" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="267" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="268" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="269" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="280" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="281" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="282" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="284" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="285" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="286" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="287" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="288" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="289" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="300" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="301" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="302" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="303" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="304" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="305" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="306" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
