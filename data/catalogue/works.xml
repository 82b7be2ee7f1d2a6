<?xml version="1.0" encoding="UTF-8"?>
<!-- Structures, obstacles and markers. docs/catalogue.md explains each property, and docs/art.md each look. -->
<catalogue>
  <terrain id="bridge" name="Bridge" noun="bridge" layer="structure" turns="freely" track="road" tags="span"
           group="crossings" box="base" becomes="broken-bridge">
    <look sprite="structures/bridge" place="span" shadow="structures/span-shadow"/>
    <m44 name="bridge" style="country" angle-step="30"/>
    <m44 name="wbridge" style="winter" angle-step="30"/>
  </terrain>
  <terrain id="bunker" name="Bunker" noun="bunker" layer="structure" turns="about" enter="infantry"
           cover="1/2/0" flags="1/1/1" sight="block" owned="true" leave-never="armor gun"
           group="defenses" box="base">
    <look sprite="structures/bunker" turned="structures/bunker-rear" place="shelter"/>
    <m44 name="bunker" angle-step="180"/>
  </terrain>
  <terrain id="sandbags" name="Sandbags" noun="sandbags" layer="obstacle" turns="about" cover="1/1/0"
           flags="1/1/1" fragile="true"
           group="defenses" box="base">
    <look sprite="obstacles/sandbags" turned="obstacles/sandbags-turned" place="wall"/>
    <m44 name="sand" angle-step="180"/>
  </terrain>
  <terrain id="wire" name="Wire" noun="wire" layer="obstacle" turns="about" stop="hard" hamper="1/0/0"
           cleared-by="infantry" crushed-by="armor"
           group="defenses" box="base">
    <look sprite="obstacles/wire" place="ground"/>
    <m44 name="wire" angle-step="180"/>
  </terrain>
  <terrain id="hedgehog" name="Hedgehog" noun="hedgehog" layer="obstacle" enter="infantry" flags="1/1/1"
           group="defenses" box="base">
    <look sprite="obstacles/hedgehog" place="scatter"/>
    <m44 name="hedgehog"/>
  </terrain>
  <terrain id="sea-wall" name="Sea wall" noun="sea wall" layer="obstacle" turns="about" cover="1/1/0"
           flags="1/1/1" owned="true"
           group="defenses" box="base">
    <look sprite="obstacles/sea-wall" turned="obstacles/sea-wall-turned" place="wall"/>
    <m44 like="sandbags" behavior="SEAWALL"/>
  </terrain>

  <!-- Crossings -->
  <terrain id="long-bridge" name="Long bridge" noun="long bridge" as="bridge" ends-only="true">
    <look sprite="structures/long-bridge" place="span" shadow="structures/flat-shadow"/>
    <m44 like="bridge" behavior="BRIDGE_SECTION"/>
  </terrain>
  <terrain id="pontoon" name="Pontoon bridge" noun="pontoon bridge" as="bridge" box="terrain-pack">
    <look sprite="structures/pontoon" place="span"/>
    <m44 name="pontoon" style="country" angle-step="30"/>
    <m44 name="wpontoon" style="winter" angle-step="30"/>
  </terrain>
  <terrain id="rope-bridge" name="Rope bridge" noun="rope bridge" as="bridge" enter="infantry"
           doubt="That only infantry may cross." box="pacific">
    <look sprite="structures/rope-bridge" place="span"/>
    <m44 name="pbridge" angle-step="30"/>
  </terrain>
  <terrain id="rail-bridge" name="Rail bridge" noun="rail bridge" layer="structure" turns="freely" track="rail"
           soft-stop="armor" tags="span rail"
           group="crossings" box="terrain-pack" becomes="broken-bridge">
    <look sprite="structures/rail-bridge" place="span" shadow="structures/span-shadow"/>
    <m44 name="railbridge" style="country" angle="90" angle-step="60"/>
    <m44 name="wrailbridge" style="winter" angle="90" angle-step="60"/>
  </terrain>
  <terrain id="broken-bridge" name="Broken bridge" noun="broken bridge" layer="structure" group="crossings"
           turns="freely" track="road" note="Has no effect: the water beneath applies." box="terrain-pack">
    <look sprite="structures/broken-bridge" place="span"/>
    <m44 name="brkbridge" angle-step="30"/>
  </terrain>
  <terrain id="ford" name="Ford" noun="ford" layer="structure" group="crossings" turns="freely" track="road"
           stop="hard" hamper="1/1/1" tags="span no-dig" box="terrain-pack">
    <look sprite="structures/ford" place="span"/>
    <m44 name="ford" angle-step="-60"/>
  </terrain>

  <!-- Defenses -->
  <terrain id="field-bunker" name="Field bunker" noun="field bunker" as="bunker" neutral="true"
           box="terrain-pack">
    <look sprite="structures/field-bunker" place="shelter" turned="structures/field-bunker-rear"/>
    <m44 name="casemate" style="country"/>
    <m44 name="wbunker" style="winter" angle-step="180"/>
    <m44 name="dbunker" style="desert" angle-step="180"/>
    <m44 name="pbunker" style="pacific"/>
  </terrain>
  <terrain id="dragons-teeth" name="Dragon’s teeth" noun="dragon’s teeth" layer="structure" group="defenses"
           enter="infantry" stop="hard" box="eastern-front">
    <look sprite="structures/dragons-teeth" place="shelter"/>
    <m44 name="dragonteeth" along="true"/>
  </terrain>
  <terrain id="road-block" name="Road block" noun="road block" layer="structure" group="defenses"
           enter="infantry" stop="hard" cover="1/1/0" flags="1/1/1" sapped="true" box="terrain-pack">
    <look sprite="structures/road-block" place="shelter"/>
    <m44 name="roadblock" style="country" along="true"/>
    <m44 name="droadblock" style="desert" along="true"/>
    <m44 name="wroadblock" style="winter" along="true"/>
  </terrain>
  <terrain id="abatis" name="Abatis" noun="abatis" layer="structure" group="defenses" enter="infantry"
           stop="hard" hamper="1/0/0" cleared-by="infantry" doubt="All of its rules." box="equipment">
    <look sprite="structures/abatis" place="shelter"/>
    <m44 name="abatis" along="true"/>
  </terrain>
  <terrain id="minefield" name="Minefield" noun="minefield" layer="marker" group="defenses" stop="hard"
           tags="mine" box="terrain-pack">
    <look sprite="markers/minefield" place="token" field="markers/mines" number="strength"
          allies="markers/minefield-allies" axis="markers/minefield-axis"/>
    <m44 name="tag3" behavior="MINE_FIELD" owner-key="side"/>
    <m44 name="tag3" owner-key="side"/>
  </terrain>

  <!-- Markers. One with a token goes with the unit that starts on it. -->
  <terrain id="battle-star" name="Battle star" noun="battle star" layer="marker" group="markers" token="star"
           note="Has no effect of its own: it marks a unit or a place for a special rule." box="terrain-pack">
    <look sprite="markers/battle-star" place="token"/>
    <m44 name="tag1"/>
  </terrain>
  <terrain id="camouflage" name="Camouflage" noun="camouflage" layer="marker" group="markers"
           token="camouflage" box="eastern-front">
    <look sprite="markers/camouflage" place="token"/>
    <m44 name="tag14" style="country"/>
    <m44 name="tag15" style="winter"/>
  </terrain>
  <terrain id="boat" name="Boat" noun="boat" layer="marker" group="markers" token="boat" box="terrain-pack">
    <look sprite="markers/boat" place="vessel"/>
    <m44 equipment="boat"/>
  </terrain>
  <terrain id="landing-craft" name="Landing craft" noun="landing craft" layer="marker" group="markers"
           token="craft" doubt="All of its rules." box="pacific">
    <look sprite="markers/landing-craft" place="vessel"/>
    <m44 name="barge" layer="structure"/>
  </terrain>
  <terrain id="wagon" name="Wagon" noun="wagon" layer="marker" group="markers" token="wagon"
           box="terrain-pack">
    <look sprite="units/wagon" place="counter"/>
    <m44 name="wagon" layer="structure" along="true"/>
  </terrain>
  <terrain id="exit-sign" name="Exit sign" noun="exit sign" layer="marker" group="markers"
           note="Only a picture. Units leave the board by an exit." box="mediterranean">
    <look sprite="markers/exit-sign" place="token"/>
    <m44 name="tag4"/>
    <m44 name="tag5"/>
  </terrain>
  <terrain id="plain-marker" name="Plain marker" noun="plain marker" layer="marker" group="markers"
           note="Only a picture. It means whatever the briefing says." box="air-pack">
    <look sprite="markers/plain-marker" place="token"/>
    <m44 name="tag9"/>
    <m44 name="tag10"/>
    <m44 name="tag11"/>
    <m44 name="tag12"/>
    <m44 name="tag13"/>
  </terrain>
  <terrain id="smoke" name="Smoke" noun="smoke" layer="marker" group="markers" sight="block"
           box="campaign-book">
    <look sprite="markers/smoke" place="cover"/>
  </terrain>
  <terrain id="disguise" name="Disguise" noun="disguise" layer="marker" group="markers" printed="true"
           token="disguise" box="campaign-book">
    <look sprite="markers/disguise" place="token"/>
  </terrain>
  <terrain id="cross-hair" name="Cross-hair" noun="cross-hair" layer="marker" group="markers" printed="true"
           token="cross-hair" box="terrain-pack">
    <look sprite="markers/cross-hair" place="cover"/>
  </terrain>
</catalogue>
