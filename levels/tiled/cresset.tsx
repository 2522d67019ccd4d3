<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Cresset" tilewidth="32" tileheight="32" tilecount="112" columns="8">
 <image source="cresset.png" width="256" height="448"/>
 <tile id="0" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="1" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="2" type="cracked">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="3" type="lava">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="4" type="water">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="5" type="player">
  <properties>
   <property name="facing" value=""/>
  </properties>
 </tile>
 <tile id="6" type="exit"/>
 <tile id="7" type="torch">
  <properties>
   <property name="brightness" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="light" value=""/>
   <property name="lit" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value=""/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="8" type="door">
  <properties>
   <property name="channel" value=""/>
   <property name="key" value=""/>
   <property name="latch" value=""/>
   <property name="secret" value=""/>
  </properties>
 </tile>
 <tile id="9" type="bars">
  <properties>
   <property name="channel" value=""/>
   <property name="latch" value=""/>
  </properties>
 </tile>
 <tile id="10" type="bridge">
  <properties>
   <property name="channel" value=""/>
   <property name="latch" value=""/>
  </properties>
 </tile>
 <tile id="11" type="key">
  <properties>
   <property name="name" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="12" type="lever">
  <properties>
   <property name="channel" value=""/>
  </properties>
 </tile>
 <tile id="13" type="plate">
  <properties>
   <property name="channel" value=""/>
   <property name="needs" value=""/>
  </properties>
 </tile>
 <tile id="14" type="sensor">
  <properties>
   <property name="above" value=""/>
   <property name="channel" value=""/>
   <property name="color" value=""/>
   <property name="pure" value=""/>
  </properties>
 </tile>
 <tile id="15" type="sign">
  <properties>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="16" type="glow">
  <properties>
   <property name="color" type="color" value=""/>
   <property name="strength" value=""/>
  </properties>
 </tile>
 <tile id="17" type="lamp">
  <properties>
   <property name="brightness" value=""/>
   <property name="channel" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="latch" value=""/>
   <property name="light" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value=""/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="18" type="crate"/>
 <tile id="19" type="block"/>
 <tile id="20" type="pot"/>
 <tile id="21" type="checkpoint"/>
 <tile id="22" type="bomb">
  <properties>
   <property name="count" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="23" type="flare">
  <properties>
   <property name="count" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="24" type="apple">
  <properties>
   <property name="count" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="25" type="dagger">
  <properties>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="26" type="wand">
  <properties>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="27" type="bat">
  <properties>
   <property name="damage" value=""/>
   <property name="health" value=""/>
   <property name="size" value=""/>
   <property name="speed" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="28" type="spitter">
  <properties>
   <property name="damage" value=""/>
   <property name="health" value=""/>
   <property name="size" value=""/>
   <property name="speed" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="29" type="shade">
  <properties>
   <property name="damage" value=""/>
   <property name="health" value=""/>
   <property name="size" value=""/>
   <property name="speed" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="30" type="boss">
  <properties>
   <property name="channel" value=""/>
   <property name="damage" value=""/>
   <property name="health" value=""/>
   <property name="size" value=""/>
   <property name="speed" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="31" type="shooter">
  <properties>
   <property name="channel" value=""/>
   <property name="facing" value=""/>
   <property name="latch" value=""/>
   <property name="period" value=""/>
   <property name="phase" value=""/>
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="stone"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="mossy"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="carved"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="pillar"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="rock"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="iron"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="shelves"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="39" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="cobbles"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="40" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="earth"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="41" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="moss"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="42" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="planks"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="43" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="tiles"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="44" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="grate"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="45" type="torch">
  <properties>
   <property name="brightness" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="light" value=""/>
   <property name="lit" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="brazier"/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="46" type="torch">
  <properties>
   <property name="brightness" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="light" value=""/>
   <property name="lit" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="candles"/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="47" type="lamp">
  <properties>
   <property name="brightness" value=""/>
   <property name="channel" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="latch" value=""/>
   <property name="light" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="lantern"/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="48" type="lamp">
  <properties>
   <property name="brightness" value=""/>
   <property name="channel" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="latch" value=""/>
   <property name="light" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="mushrooms"/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="49" type="lamp">
  <properties>
   <property name="brightness" value=""/>
   <property name="channel" value=""/>
   <property name="color" type="color" value=""/>
   <property name="duration" value=""/>
   <property name="facing" value=""/>
   <property name="latch" value=""/>
   <property name="light" value=""/>
   <property name="phase" value=""/>
   <property name="range" value=""/>
   <property name="spill" value=""/>
   <property name="spread" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="orb"/>
   <property name="to_brightness" value=""/>
   <property name="to_color" type="color" value=""/>
   <property name="to_range" value=""/>
   <property name="transition" value=""/>
  </properties>
 </tile>
 <tile id="50" type="plate">
  <properties>
   <property name="channel" value=""/>
   <property name="needs" value="crate"/>
  </properties>
 </tile>
 <tile id="51" type="sensor">
  <properties>
   <property name="above" value=""/>
   <property name="channel" value=""/>
   <property name="color" value="red"/>
   <property name="pure" value=""/>
  </properties>
 </tile>
 <tile id="52" type="sensor">
  <properties>
   <property name="above" value=""/>
   <property name="channel" value=""/>
   <property name="color" value="green"/>
   <property name="pure" value=""/>
  </properties>
 </tile>
 <tile id="53" type="sensor">
  <properties>
   <property name="above" value=""/>
   <property name="channel" value=""/>
   <property name="color" value="blue"/>
   <property name="pure" value=""/>
  </properties>
 </tile>
 <tile id="54" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value=""/>
  </properties>
 </tile>
 <tile id="55" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="rubble"/>
  </properties>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="fern"/>
  </properties>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="statue"/>
  </properties>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="chains"/>
  </properties>
 </tile>
 <tile id="59" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="roots"/>
  </properties>
 </tile>
 <tile id="60" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="banner"/>
  </properties>
 </tile>
 <tile id="61" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="stalagmite"/>
  </properties>
 </tile>
 <tile id="62" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="barrel"/>
  </properties>
 </tile>
 <tile id="63" type="portal">
  <properties>
   <property name="channel" value=""/>
   <property name="latch" value=""/>
   <property name="name" value=""/>
  </properties>
 </tile>
 <tile id="64" type="glass">
  <properties>
   <property name="color" type="color" value=""/>
   <property name="movable" value=""/>
  </properties>
 </tile>
 <tile id="65" type="beam">
  <properties>
   <property name="channel" value=""/>
   <property name="color" type="color" value=""/>
   <property name="facing" value=""/>
   <property name="latch" value=""/>
   <property name="movable" value=""/>
  </properties>
 </tile>
 <tile id="66" type="mirror">
  <properties>
   <property name="channel" value=""/>
   <property name="fixed" value=""/>
   <property name="latch" value=""/>
   <property name="movable" value=""/>
   <property name="slant" value=""/>
  </properties>
 </tile>
 <tile id="67" type="prism">
  <properties>
   <property name="movable" value=""/>
  </properties>
 </tile>
 <tile id="68" type="cresset">
  <properties>
   <property name="color" type="color" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="69" type="mirror">
  <properties>
   <property name="channel" value=""/>
   <property name="fixed" value=""/>
   <property name="latch" value=""/>
   <property name="movable" value=""/>
   <property name="slant" value="backslash"/>
  </properties>
 </tile>
 <tile id="70" type="chasm">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="71" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="0.25"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="72" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="0.5"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="73" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="0.75"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="74" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="1"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="75" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="-0.25"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="76" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="-0.5"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="77" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="-0.75"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="78" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value="-1"/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="79" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value="true"/>
   <property name="texture" value=""/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="80" type="door">
  <properties>
   <property name="channel" value=""/>
   <property name="key" value=""/>
   <property name="latch" value=""/>
   <property name="secret" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="ashlar"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="ivy"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="arcade"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="niches"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="tombs"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="geode"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="rise" value=""/>
   <property name="texture" value="strata"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="88" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="grass"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="89" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="paving"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="90" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="slabs"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="91" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="shards"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="92" type="floor">
  <properties>
   <property name="height" value=""/>
   <property name="rise" value=""/>
   <property name="roof" value=""/>
   <property name="roof_tint" type="color" value=""/>
   <property name="sky" value=""/>
   <property name="texture" value="marble"/>
   <property name="tint" type="color" value=""/>
  </properties>
 </tile>
 <tile id="93" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="fountain"/>
  </properties>
 </tile>
 <tile id="94" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="tree"/>
  </properties>
 </tile>
 <tile id="95" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="column"/>
  </properties>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="grass"/>
  </properties>
 </tile>
 <tile id="97" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="tomb"/>
  </properties>
 </tile>
 <tile id="98" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="gravestone"/>
  </properties>
 </tile>
 <tile id="99" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="urn"/>
  </properties>
 </tile>
 <tile id="100" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="cobweb"/>
  </properties>
 </tile>
 <tile id="101" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="crystals"/>
  </properties>
 </tile>
 <tile id="102" type="scenery">
  <properties>
   <property name="facing" value=""/>
   <property name="size" value=""/>
   <property name="solid" value=""/>
   <property name="sprite" type="file" value=""/>
   <property name="style" value="stalactite"/>
  </properties>
 </tile>
 <tile id="103" type="moth">
  <properties>
   <property name="damage" value=""/>
   <property name="health" value=""/>
   <property name="size" value=""/>
   <property name="speed" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
 <tile id="104" type="gargoyle">
  <properties>
   <property name="damage" value=""/>
   <property name="health" value=""/>
   <property name="size" value=""/>
   <property name="speed" value=""/>
   <property name="sprite" type="file" value=""/>
  </properties>
 </tile>
</tileset>
