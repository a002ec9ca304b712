<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="outdoors" tilewidth="16" tileheight="16" tilecount="660" columns="20">
 <image source="outdoors.png" width="320" height="528"/>
 <tile id="130">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="130" duration="600"/>
   <frame tileid="220" duration="600"/>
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
   <frame tileid="131" duration="600"/>
   <frame tileid="221" duration="600"/>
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
   <frame tileid="132" duration="600"/>
   <frame tileid="222" duration="600"/>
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
   <frame tileid="133" duration="600"/>
   <frame tileid="223" duration="600"/>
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
   <frame tileid="134" duration="600"/>
   <frame tileid="224" duration="600"/>
  </animation>
 </tile>
 <tile id="135">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="135" duration="600"/>
   <frame tileid="225" duration="600"/>
  </animation>
 </tile>
 <tile id="136">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="136" duration="600"/>
   <frame tileid="226" duration="600"/>
  </animation>
 </tile>
 <tile id="137">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="137" duration="600"/>
   <frame tileid="227" duration="600"/>
  </animation>
 </tile>
 <tile id="138">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="138" duration="600"/>
   <frame tileid="228" duration="600"/>
  </animation>
 </tile>
 <tile id="139">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="139" duration="600"/>
   <frame tileid="229" duration="600"/>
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
   <frame tileid="150" duration="600"/>
   <frame tileid="240" duration="600"/>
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
   <frame tileid="151" duration="600"/>
   <frame tileid="241" duration="600"/>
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
   <frame tileid="152" duration="600"/>
   <frame tileid="242" duration="600"/>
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
   <frame tileid="153" duration="600"/>
   <frame tileid="243" duration="600"/>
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
   <frame tileid="154" duration="600"/>
   <frame tileid="244" duration="600"/>
  </animation>
 </tile>
 <tile id="155">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="155" duration="600"/>
   <frame tileid="245" duration="600"/>
  </animation>
 </tile>
 <tile id="156">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="156" duration="600"/>
   <frame tileid="246" duration="600"/>
  </animation>
 </tile>
 <tile id="157">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="157" duration="600"/>
   <frame tileid="247" duration="600"/>
  </animation>
 </tile>
 <tile id="158">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="158" duration="600"/>
   <frame tileid="248" duration="600"/>
  </animation>
 </tile>
 <tile id="159">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="159" duration="600"/>
   <frame tileid="249" duration="600"/>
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
   <frame tileid="170" duration="600"/>
   <frame tileid="260" duration="600"/>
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
   <frame tileid="171" duration="600"/>
   <frame tileid="261" duration="600"/>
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
   <frame tileid="172" duration="600"/>
   <frame tileid="262" duration="600"/>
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
   <frame tileid="173" duration="600"/>
   <frame tileid="263" duration="600"/>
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
   <frame tileid="174" duration="600"/>
   <frame tileid="264" duration="600"/>
  </animation>
 </tile>
 <tile id="175">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="175" duration="600"/>
   <frame tileid="265" duration="600"/>
  </animation>
 </tile>
 <tile id="176">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="176" duration="600"/>
   <frame tileid="266" duration="600"/>
  </animation>
 </tile>
 <tile id="177">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="177" duration="600"/>
   <frame tileid="267" duration="600"/>
  </animation>
 </tile>
 <tile id="178">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="178" duration="600"/>
   <frame tileid="268" duration="600"/>
  </animation>
 </tile>
 <tile id="179">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="179" duration="600"/>
   <frame tileid="269" duration="600"/>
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
   <frame tileid="190" duration="600"/>
   <frame tileid="280" duration="600"/>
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
   <frame tileid="191" duration="600"/>
   <frame tileid="281" duration="600"/>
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
  <animation>
   <frame tileid="192" duration="600"/>
   <frame tileid="282" duration="600"/>
  </animation>
 </tile>
 <tile id="193">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="193" duration="600"/>
   <frame tileid="283" duration="600"/>
  </animation>
 </tile>
 <tile id="194">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="194" duration="600"/>
   <frame tileid="284" duration="600"/>
  </animation>
 </tile>
 <tile id="195">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="195" duration="600"/>
   <frame tileid="285" duration="600"/>
  </animation>
 </tile>
 <tile id="196">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="196" duration="600"/>
   <frame tileid="286" duration="600"/>
  </animation>
 </tile>
 <tile id="197">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="197" duration="600"/>
   <frame tileid="287" duration="600"/>
  </animation>
 </tile>
 <tile id="198">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="198" duration="600"/>
   <frame tileid="288" duration="600"/>
  </animation>
 </tile>
 <tile id="199">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="199" duration="600"/>
   <frame tileid="289" duration="600"/>
  </animation>
 </tile>
 <tile id="210">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="210" duration="600"/>
   <frame tileid="300" duration="600"/>
  </animation>
 </tile>
 <tile id="211">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="211" duration="600"/>
   <frame tileid="301" duration="600"/>
  </animation>
 </tile>
 <tile id="212">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="212" duration="600"/>
   <frame tileid="302" duration="600"/>
  </animation>
 </tile>
 <tile id="213">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="213" duration="600"/>
   <frame tileid="303" duration="600"/>
  </animation>
 </tile>
 <tile id="214">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="214" duration="600"/>
   <frame tileid="304" duration="600"/>
  </animation>
 </tile>
 <tile id="215">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="215" duration="600"/>
   <frame tileid="305" duration="600"/>
  </animation>
 </tile>
 <tile id="216">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="216" duration="600"/>
   <frame tileid="306" duration="600"/>
  </animation>
 </tile>
 <tile id="217">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="218">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="219">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16">
    <properties>
     <property name="levels" type="int" value="1"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="230">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="236">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="237">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="238">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="239">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="252">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="272">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="273">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="290">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="291">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="292">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="293">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="294">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="295">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="296">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="297">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="298">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="299">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="310">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="311">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="312">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="313">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="314">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="315">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="316">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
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
 <tile id="325">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="326">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="327">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="328">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="329">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="330">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="331">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="334">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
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
 <tile id="345">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="347">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="348">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="349">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="350">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="351">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="352">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="354">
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
 <tile id="365">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="372">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="373">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="374">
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
 <tile id="385">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="401">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="260"/>
   <frame tileid="421" duration="260"/>
   <frame tileid="422" duration="260"/>
   <frame tileid="423" duration="260"/>
  </animation>
 </tile>
 <tile id="424">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="424" duration="110"/>
   <frame tileid="425" duration="110"/>
   <frame tileid="426" duration="110"/>
   <frame tileid="427" duration="110"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="260"/>
   <frame tileid="441" duration="260"/>
   <frame tileid="442" duration="260"/>
   <frame tileid="443" duration="260"/>
  </animation>
 </tile>
 <tile id="444">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="444" duration="110"/>
   <frame tileid="445" duration="110"/>
   <frame tileid="446" duration="110"/>
   <frame tileid="447" duration="110"/>
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="260"/>
   <frame tileid="461" duration="260"/>
   <frame tileid="462" duration="260"/>
   <frame tileid="463" duration="260"/>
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
  <animation>
   <frame tileid="483" duration="120"/>
   <frame tileid="484" duration="120"/>
   <frame tileid="485" duration="120"/>
   <frame tileid="486" duration="120"/>
  </animation>
 </tile>
 <tile id="487">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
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
 <wangsets>
  <wangset name="dark_grass" type="mixed" tile="89">
   <wangcolor name="dark_grass" color="#3a7a4c" tile="-1" probability="1"/>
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
  <wangset name="path" type="mixed" tile="183">
   <wangcolor name="path" color="#c29c6c" tile="-1" probability="1"/>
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
  <wangset name="water" type="mixed" tile="193">
   <wangcolor name="water" color="#356cb0" tile="-1" probability="1"/>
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
  <wangset name="thicket" type="mixed" tile="293">
   <wangcolor name="thicket" color="#17333a" tile="-1" probability="1"/>
   <wangtile tileid="230" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="232" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="233" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="234" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="235" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="236" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="237" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="238" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="239" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="250" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="252" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="253" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="254" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="255" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="256" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="259" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="270" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="271" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="272" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="273" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="274" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="275" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="276" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="277" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="278" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="279" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="290" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="291" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="292" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="294" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="295" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="296" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="297" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="298" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="299" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="310" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="311" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="312" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="313" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="314" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="315" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="316" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="crag" type="mixed" tile="383">
   <wangcolor name="crag" color="#875a40" tile="-1" probability="1"/>
   <wangtile tileid="320" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="321" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="322" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="323" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="324" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="325" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="326" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="327" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="328" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="329" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="340" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="341" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="342" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="343" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="344" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="345" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="346" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="347" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="348" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="349" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="360" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="361" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="362" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="363" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="364" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="365" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="366" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="367" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="368" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="369" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="380" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="381" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="382" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="384" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="385" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="386" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="387" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="388" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="389" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="400" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="401" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="402" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="403" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="404" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="405" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="406" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="paving" type="mixed" tile="583">
   <wangcolor name="paving" color="#ab8058" tile="-1" probability="1"/>
   <wangtile tileid="520" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="521" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="522" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="523" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="524" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="525" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="526" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="527" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="528" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="529" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="540" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="541" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="542" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="543" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="544" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="545" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="546" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="547" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="548" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="549" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="560" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="561" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="562" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="563" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="564" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="565" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="566" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="567" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="568" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="569" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="580" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="581" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="582" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="584" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="585" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="586" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="587" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="588" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="589" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="600" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="601" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="602" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="603" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="604" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="605" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="606" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
