<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cave" tilewidth="16" tileheight="16" tilecount="400" columns="20">
 <image source="cave.png" width="320" height="320"/>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18">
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
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38">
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
 <tile id="56">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="58">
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
 <tile id="76">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="78">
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
 <tile id="100">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="105" duration="700"/>
   <frame tileid="200" duration="700"/>
  </animation>
 </tile>
 <tile id="106">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="106" duration="700"/>
   <frame tileid="201" duration="700"/>
  </animation>
 </tile>
 <tile id="107">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="107" duration="700"/>
   <frame tileid="202" duration="700"/>
  </animation>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="700"/>
   <frame tileid="203" duration="700"/>
  </animation>
 </tile>
 <tile id="109">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="109" duration="700"/>
   <frame tileid="204" duration="700"/>
  </animation>
 </tile>
 <tile id="110">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="110" duration="700"/>
   <frame tileid="205" duration="700"/>
  </animation>
 </tile>
 <tile id="111">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="111" duration="700"/>
   <frame tileid="206" duration="700"/>
  </animation>
 </tile>
 <tile id="112">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="112" duration="700"/>
   <frame tileid="207" duration="700"/>
  </animation>
 </tile>
 <tile id="113">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="113" duration="700"/>
   <frame tileid="208" duration="700"/>
  </animation>
 </tile>
 <tile id="114">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="114" duration="700"/>
   <frame tileid="209" duration="700"/>
  </animation>
 </tile>
 <tile id="120">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="121">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="122">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="123">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="124">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="125">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="125" duration="700"/>
   <frame tileid="220" duration="700"/>
  </animation>
 </tile>
 <tile id="126">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="126" duration="700"/>
   <frame tileid="221" duration="700"/>
  </animation>
 </tile>
 <tile id="127">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="127" duration="700"/>
   <frame tileid="222" duration="700"/>
  </animation>
 </tile>
 <tile id="128">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="128" duration="700"/>
   <frame tileid="223" duration="700"/>
  </animation>
 </tile>
 <tile id="129">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="129" duration="700"/>
   <frame tileid="224" duration="700"/>
  </animation>
 </tile>
 <tile id="130">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="130" duration="700"/>
   <frame tileid="225" duration="700"/>
  </animation>
 </tile>
 <tile id="131">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="131" duration="700"/>
   <frame tileid="226" duration="700"/>
  </animation>
 </tile>
 <tile id="132">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="132" duration="700"/>
   <frame tileid="227" duration="700"/>
  </animation>
 </tile>
 <tile id="133">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="133" duration="700"/>
   <frame tileid="228" duration="700"/>
  </animation>
 </tile>
 <tile id="134">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="134" duration="700"/>
   <frame tileid="229" duration="700"/>
  </animation>
 </tile>
 <tile id="145">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="145" duration="700"/>
   <frame tileid="240" duration="700"/>
  </animation>
 </tile>
 <tile id="146">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="146" duration="700"/>
   <frame tileid="241" duration="700"/>
  </animation>
 </tile>
 <tile id="147">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="147" duration="700"/>
   <frame tileid="242" duration="700"/>
  </animation>
 </tile>
 <tile id="148">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="148" duration="700"/>
   <frame tileid="243" duration="700"/>
  </animation>
 </tile>
 <tile id="149">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="149" duration="700"/>
   <frame tileid="244" duration="700"/>
  </animation>
 </tile>
 <tile id="150">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="150" duration="700"/>
   <frame tileid="245" duration="700"/>
  </animation>
 </tile>
 <tile id="151">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="151" duration="700"/>
   <frame tileid="246" duration="700"/>
  </animation>
 </tile>
 <tile id="152">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="152" duration="700"/>
   <frame tileid="247" duration="700"/>
  </animation>
 </tile>
 <tile id="153">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="153" duration="700"/>
   <frame tileid="248" duration="700"/>
  </animation>
 </tile>
 <tile id="154">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="154" duration="700"/>
   <frame tileid="249" duration="700"/>
  </animation>
 </tile>
 <tile id="165">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="165" duration="700"/>
   <frame tileid="260" duration="700"/>
  </animation>
 </tile>
 <tile id="166">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="166" duration="700"/>
   <frame tileid="261" duration="700"/>
  </animation>
 </tile>
 <tile id="167">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="167" duration="700"/>
   <frame tileid="262" duration="700"/>
  </animation>
 </tile>
 <tile id="168">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="168" duration="700"/>
   <frame tileid="263" duration="700"/>
  </animation>
 </tile>
 <tile id="169">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="169" duration="700"/>
   <frame tileid="264" duration="700"/>
  </animation>
 </tile>
 <tile id="170">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="170" duration="700"/>
   <frame tileid="265" duration="700"/>
  </animation>
 </tile>
 <tile id="171">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="171" duration="700"/>
   <frame tileid="266" duration="700"/>
  </animation>
 </tile>
 <tile id="172">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="172" duration="700"/>
   <frame tileid="267" duration="700"/>
  </animation>
 </tile>
 <tile id="173">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="173" duration="700"/>
   <frame tileid="268" duration="700"/>
  </animation>
 </tile>
 <tile id="174">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="174" duration="700"/>
   <frame tileid="269" duration="700"/>
  </animation>
 </tile>
 <tile id="185">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="185" duration="700"/>
   <frame tileid="280" duration="700"/>
  </animation>
 </tile>
 <tile id="186">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="186" duration="700"/>
   <frame tileid="281" duration="700"/>
  </animation>
 </tile>
 <tile id="187">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="187" duration="700"/>
   <frame tileid="282" duration="700"/>
  </animation>
 </tile>
 <tile id="188">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="188" duration="700"/>
   <frame tileid="283" duration="700"/>
  </animation>
 </tile>
 <tile id="189">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="189" duration="700"/>
   <frame tileid="284" duration="700"/>
  </animation>
 </tile>
 <tile id="190">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="190" duration="700"/>
   <frame tileid="285" duration="700"/>
  </animation>
 </tile>
 <tile id="191">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="191" duration="700"/>
   <frame tileid="286" duration="700"/>
  </animation>
 </tile>
 <tile id="192">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="193">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="194">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="210">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="211">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="212">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="213">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="520"/>
   <frame tileid="217" duration="520"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="520"/>
   <frame tileid="218" duration="520"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="520"/>
   <frame tileid="219" duration="520"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="520"/>
   <frame tileid="237" duration="520"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="520"/>
   <frame tileid="239" duration="520"/>
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="520"/>
   <frame tileid="257" duration="520"/>
  </animation>
 </tile>
 <tile id="255">
  <animation>
   <frame tileid="255" duration="520"/>
   <frame tileid="258" duration="520"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="520"/>
   <frame tileid="259" duration="520"/>
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="330"/>
   <frame tileid="305" duration="330"/>
   <frame tileid="306" duration="330"/>
   <frame tileid="307" duration="330"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="rock" type="mixed" tile="72">
   <wangcolor name="rock" color="#272238" tile="-1" probability="1"/>
   <wangtile tileid="9" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="14" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="16" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="17" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="18" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="29" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="32" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="34" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="38" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="50" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="51" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="52" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="53" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="54" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="55" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="57" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="69" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="74" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="75" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="76" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="89" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="90" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="94" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="95" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="lake" type="mixed" tile="168">
   <wangcolor name="lake" color="#274680" tile="-1" probability="1"/>
   <wangtile tileid="105" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="106" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="112" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="113" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="114" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="128" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="129" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="130" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="133" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="134" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="150" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="151" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="152" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="165" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="170" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="171" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="172" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="174" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="185" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="186" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="189" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="190" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="191" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="gloom" type="mixed" tile="371">
   <wangcolor name="gloom" color="#1a1424" tile="-1" probability="1"/>
   <wangtile tileid="308" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="310" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="311" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="312" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="313" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="314" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="315" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="316" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="317" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="328" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="329" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="330" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="331" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="332" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="333" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="334" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="335" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="336" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="337" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="348" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="349" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="350" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="351" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="352" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="353" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="354" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="355" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="356" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="357" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="368" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="369" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="370" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="372" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="373" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="374" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="375" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="376" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="377" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="388" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="389" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="390" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="391" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="392" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="393" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="394" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
