<?xml version="1.0" encoding="UTF-8"?>
<!-- Terrain, structures, obstacles and the faces of the board. docs/catalogue.md explains each property. -->
<catalogue>
  <terrain id="woods" name="Woods" noun="woods" stop="hard" cover="1/2/0" sight="block" no-battle-in="all">
    <m44 name="woods" style="country"/>
    <m44 name="wforest" style="winter"/>
  </terrain>
  <terrain id="hill" name="Hill" noun="hill" cover="1/1/0" cover-from-below="true" sight="plateau" height="1"
           tags="hill">
    <m44 name="hills" style="country"/>
    <m44 name="whill" style="winter"/>
    <m44 name="dhill" style="desert"/>
  </terrain>
  <terrain id="town" name="Town" noun="town" as="woods" hamper="0/2/0">
    <m44 name="buildings" style="country"/>
    <m44 name="wvillage" style="winter"/>
    <m44 name="bled" style="desert"/>
    <m44 name="pvillage" style="pacific"/>
  </terrain>
  <terrain id="hedgerow" name="Hedgerow" noun="hedgerow" as="woods" first-step="true" leave-one="all">
    <m44 name="hedgerow"/>
  </terrain>
  <terrain id="river" name="River" noun="river" track="river" enter="none" tags="river">
    <m44 name="river" edges="e w"/>
    <m44 name="curve" edges="ne se"/>
    <m44 name="riverFL" edges="e ne w"/>
    <m44 name="riverFR" edges="e w se"/>
    <m44 name="riverY" edges="e nw sw"/>
    <m44 name="pond" edges="w"/>
  </terrain>
  <terrain id="road" name="Road" noun="road" track="road" tags="road">
    <m44 name="road" edges="e w" style="country"/>
    <m44 name="roadcurve" edges="ne se" style="country"/>
    <m44 name="roadFL" edges="e ne w" style="country"/>
    <m44 name="roadFR" edges="e w se" style="country"/>
    <m44 name="roadX" edges="e ne w sw" style="country"/>
    <m44 name="roadY" edges="e nw sw" style="country"/>
    <m44 name="wroad" edges="e w" style="winter"/>
    <m44 name="wroadcurve" edges="ne se" style="winter"/>
    <m44 name="wroadFL" edges="e ne w" style="winter"/>
    <m44 name="wroadFR" edges="e w se" style="winter"/>
    <m44 name="wroadX" edges="e ne w sw" style="winter"/>
    <m44 name="wroadY" edges="e nw sw" style="winter"/>
    <m44 name="droad" edges="e w" style="desert"/>
    <m44 name="droadcurve" edges="ne se" style="desert"/>
    <m44 name="droadFL" edges="e ne w" style="desert"/>
    <m44 name="droadFR" edges="e w se" style="desert"/>
    <m44 name="droadX" edges="e ne w sw" style="desert"/>
  </terrain>
  <terrain id="railroad" name="Railroad" noun="railroad" track="rail" soft-stop="armor gun" tags="rail">
    <m44 name="rail" edges="e w" style="country"/>
    <m44 name="railcurve" edges="ne se" style="country"/>
    <m44 name="railFL" edges="e ne w" style="country"/>
    <m44 name="railFR" edges="e w se" style="country"/>
    <m44 name="railX" edges="e ne w sw" style="country"/>
    <m44 name="wrail" edges="e w" style="winter"/>
    <m44 name="wrailcurve" edges="ne se" style="winter"/>
    <m44 name="wrailFR" edges="e w se" style="winter"/>
  </terrain>
  <terrain id="steep-hill" name="Steep hill" noun="steep hill" as="hill" slope="in unless hill mountain 2/2/2">
    <m44 like="hill" behavior="STEEP_HILL"/>
  </terrain>
  <terrain id="bluff" name="Bluff" noun="bluff" as="hill" slope="in out beach 2/x/x spares-retreats">
    <m44 like="hill" behavior="BLUFF"/>
  </terrain>
  <terrain id="cliff" name="Cliff" noun="cliff" as="hill"
           slope="in out beach 2/x/x spares-retreats bars-taking-ground">
    <m44 like="hill" behavior="CLIFF"/>
  </terrain>
  <terrain id="impassable-hill" name="Impassable hill" noun="impassable hill" as="hill" enter="none">
    <m44 like="hill" behavior="IMPASSABLE_HILL"/>
  </terrain>
  <terrain id="hill-road" name="Hill road" noun="hill road" as="hill" track="road" over="hill" tags="hill road">
    <m44 name="hillroad" edges="e w"/>
    <m44 name="hillcurve" edges="ne se"/>
  </terrain>
  <terrain id="level-crossing" name="Level crossing" noun="level crossing" track="road" other-track="rail"
           tags="road rail">
    <m44 name="railroad" edges="ne sw" other-edges="e w" style="country"/>
    <m44 name="wrailroad" edges="e w" other-edges="ne sw" style="winter"/>
  </terrain>
  <terrain id="beach" name="Beach" noun="beach" cap="2" tags="beach">
    <m44 name="pbeach"/>
    <m44 name="beach"/>
  </terrain>
  <terrain id="sea" name="Sea" noun="sea" printed="true" stop="hard" no-battle-here="all" no-retreat="true"
           tags="sea no-dig"/>

  <terrain id="bridge" name="Bridge" noun="bridge" layer="structure" turns="freely" track="road" tags="span">
    <m44 name="bridge" style="country" angle-step="30"/>
    <m44 name="wbridge" style="winter" angle-step="30"/>
  </terrain>
  <terrain id="rail-bridge" name="Rail bridge" noun="rail bridge" layer="structure" turns="freely" track="rail"
           soft-stop="armor" tags="span rail">
    <m44 name="railbridge" style="country" angle="90" angle-step="60"/>
    <m44 name="wrailbridge" style="winter" angle="90" angle-step="60"/>
  </terrain>
  <terrain id="bunker" name="Bunker" noun="bunker" layer="structure" turns="about" enter="infantry"
           cover="1/2/0" flags="1/1/1" sight="block" owned="true" leave-never="armor gun">
    <m44 name="bunker" angle-step="180"/>
  </terrain>

  <terrain id="sandbags" name="Sandbags" noun="sandbags" layer="obstacle" turns="about" cover="1/1/0"
           flags="1/1/1" fragile="true">
    <m44 name="sand" angle-step="180"/>
  </terrain>
  <terrain id="wire" name="Wire" noun="wire" layer="obstacle" turns="about" stop="hard" hamper="1/0/0"
           cleared-by="infantry" crushed-by="armor">
    <m44 name="wire" angle-step="180"/>
  </terrain>
  <terrain id="hedgehog" name="Hedgehog" noun="hedgehog" layer="obstacle" enter="infantry" flags="1/1/1">
    <m44 name="hedgehog"/>
  </terrain>
  <terrain id="sea-wall" name="Sea wall" noun="sea wall" layer="obstacle" turns="about" cover="1/1/0"
           flags="1/1/1" owned="true">
    <m44 like="sandbags" behavior="SEAWALL"/>
  </terrain>

  <face id="countryside" name="Countryside">
    <m44 name="COUNTRY" style="country"/>
  </face>
  <face id="beach" name="Beach" bands="sea 2/3 beach 3/3">
    <m44 name="BEACH" style="country"/>
  </face>
  <face id="winter" name="Winter">
    <m44 name="WINTER" style="winter"/>
  </face>
  <face id="desert" name="Desert">
    <m44 name="DESERT" style="desert"/>
  </face>
</catalogue>
