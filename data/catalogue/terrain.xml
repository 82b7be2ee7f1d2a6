<?xml version="1.0" encoding="UTF-8"?>
<!-- Terrain, structures, obstacles and the faces of the board. docs/catalogue.md explains each property,
     and docs/landscape.md each look. -->
<catalogue>
  <terrain id="woods" name="Woods" noun="woods" stop="hard" cover="1/2/0" sight="block" no-battle-in="all">
    <look dark="true" blob="0.07:#48653a" spread="dense"
          scatter="crown:#5a8444 crown-broad:#668e48 crown:#4d7a48 crown-broad:#5a8444 crown:#74964a
                   crown:#668e48 crown-broad:#4d7a48 crown-broad:#74964a crown:#5a8444 crown:#8b9a44"
          winter.blob="0.03:#c3d0d8" winter.spread="grove" winter.dark="false"
          winter.scatter="fir:#3f6650:#ffffff fir:#4d7458:#f4f8fb" winter.between="fir:#3f6650:#ffffff"
          desert.blob="0.03:#b9b672" desert.spread="grove" desert.dark="false"
          desert.scatter="palm:#5f8c40 palm:#7a9c46" desert.between="palm:#5f8c40"
          pacific.scatter="palm:#5f9a44 crown-broad:#43793f palm:#7aa646 crown:#4f8a46"/>
    <m44 name="woods" style="country"/>
    <m44 name="wforest" style="winter"/>
  </terrain>
  <terrain id="hill" name="Hill" noun="hill" cover="1/1/0" cover-from-below="true" sight="plateau" height="1"
           tags="hill">
    <look merges="hill" slope="#dcd492 #8e733c #5c4018" terraces="#d6c783 #e8d89c #f0e2ac #f8f0ca"
          winter.slope="#f6f8f8 #8ea3b6 #44566a" winter.terraces="#dde5ea #f3f6f7 #fafcfc #ffffff"
          desert.slope="#ecc98a #a8703a #66381a" desert.terraces="#dfb672 #efcf92 #f5dca6 #fbebc4"/>
    <m44 name="hills" style="country"/>
    <m44 name="whill" style="winter"/>
    <m44 name="dhill" style="desert"/>
  </terrain>
  <terrain id="town" name="Town" noun="town" as="woods" hamper="0/2/0">
    <look blob="0:#bcae86 0.018:#d6c7a2" spread="ring" streets="true"
          scatter="house:#b9533a:#fbf3dc house-turned:#c4663f:#fbf3dc house:#c4663f:#fbf3dc
                   house-turned:#b9533a:#fbf3dc house:#6f7580:#fbf3dc"
          landmark="church:#66707e:#fbf3dc" middle="tree:#668e48" between="tree:#668e48"
          winter.blob="0:#b9c0c4 0.018:#d9d9d4" winter.landmark="church:#e6edf2:#d8c8a8"
          winter.scatter="house:#ffffff:#c9a57c house-turned:#f2f6f9:#d8c8a8 house:#f2f6f9:#b98a6a"
          winter.middle="fir:#3f6650:#ffffff" winter.between=""
          desert.blob="0:#c4a46c 0.018:#dcc08a" desert.landmark="dome:#5c9a9a:#fdf6e2"
          desert.scatter="flat-house:#e6d2a8:#fdf6e2 flat-house:#d9b484:#f3dfb8"
          desert.middle="palm:#5f8c40" desert.between=""
          pacific.scatter="hut:#c9a85c:#a9805a hut:#b8964e:#c4a074" pacific.landmark=""
          pacific.middle="palm:#5f9a44" pacific.between="tree:#4f8a46"/>
    <m44 name="buildings" style="country"/>
    <m44 name="wvillage" style="winter"/>
    <m44 name="bled" style="desert"/>
    <m44 name="pvillage" style="pacific"/>
  </terrain>
  <terrain id="hedgerow" name="Hedgerow" noun="hedgerow" as="woods" first-step="true" leave-one="all">
    <look dark="true" fields="#e3cd78 #a9bd68 #cdb47c #bcc673 #9db262" hedge="bush:#4d7a40 bush:#5f8a44"
          winter.fields="#f6f8f8 #dde5ea #ebe6d8 #e4ece8" winter.hedge="bush:#5d7462 bush:#8fa39a"
          desert.fields="#e3c47c #c3bd70 #d4aa70 #cfc580"/>
    <m44 name="hedgerow"/>
  </terrain>
  <terrain id="river" name="River" noun="river" track="river" enter="none" tags="river">
    <look meander="0.06" ragged="0.02" pool="0.11" ripples="#e4f4f6"
          track="0.56:#8fae6c:0.5 0.45:#e9dfb2 0.385:#35617a 0.355:#8cc2cc 0.27:#72aec4 0.14:#62a0bd"
          winter.track="0.56:#b4c6d4:0.5 0.45:#ffffff 0.385:#4a6c84 0.355:#c4dfe6 0.27:#92bcd0
                        0.14:#7aaac6"/>
    <m44 name="river" edges="e w"/>
    <m44 name="curve" edges="ne se"/>
    <m44 name="riverFL" edges="e ne w"/>
    <m44 name="riverFR" edges="e w se"/>
    <m44 name="riverY" edges="e nw sw"/>
    <m44 name="pond" edges="w"/>
  </terrain>
  <terrain id="road" name="Road" noun="road" track="road" tags="road">
    <look meander="0.035" track="0.175:#7d6238 0.145:#f4e6bd" ruts="#b89a60"
          winter.track="0.175:#6f6a62 0.145:#ddd5c4" winter.ruts="#8c8272"
          desert.track="0.175:#8a6434 0.145:#fbf0d0"/>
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
    <look track="0.25:#b3a88f" rails="#2f2c2a #6d4c2c" winter.track="0.25:#c0c4c4"/>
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
    <look like="hill" steep="true" slope="#dcc57e #7c5a2e #3f2a10"
          winter.slope="#d5dfe6 #647c94 #2c3a4a" desert.slope="#dca862 #8a5226 #4a2610"/>
    <m44 like="hill" behavior="STEEP_HILL"/>
  </terrain>
  <terrain id="bluff" name="Bluff" noun="bluff" as="hill" slope="in out beach 2/x/x spares-retreats">
    <look like="hill" rock="#e6dcc6 #82766a #4a4036" rock-faces="seaward-foot" middle="outcrop:#b5a994"/>
    <m44 like="hill" behavior="BLUFF"/>
  </terrain>
  <terrain id="cliff" name="Cliff" noun="cliff" as="hill"
           slope="in out beach 2/x/x spares-retreats bars-taking-ground">
    <look like="hill" rock="#ffffff #bcc0c2 #2f3338" rock-faces="seaward" middle="outcrop:#f4f5f4"/>
    <m44 like="hill" behavior="CLIFF"/>
  </terrain>
  <terrain id="impassable-hill" name="Impassable hill" noun="impassable hill" as="hill" enter="none">
    <look like="hill" rock="#c4bdb0 #54504a #26221e" rock-faces="all-round" middle="crag:#c9c2b4:#6a645c"
          terraces="#d6c783 #e8d89c"/>
    <m44 like="hill" behavior="IMPASSABLE_HILL"/>
  </terrain>
  <terrain id="hill-road" name="Hill road" noun="hill road" as="hill" track="road" over="hill" tags="hill road">
    <look like="hill road"/>
    <m44 name="hillroad" edges="e w"/>
    <m44 name="hillcurve" edges="ne se"/>
  </terrain>
  <terrain id="level-crossing" name="Level crossing" noun="level crossing" track="road" other-track="rail"
           tags="road rail">
    <look like="road" meander="0" other-track="railroad"/>
    <m44 name="railroad" edges="ne sw" other-edges="e w" style="country"/>
    <m44 name="wrailroad" edges="e w" other-edges="ne sw" style="winter"/>
  </terrain>
  <terrain id="beach" name="Beach" noun="beach" cap="2" tags="beach">
    <look band="#efdcab #eed9a6 #e6cf9b" marks="specks:#a98a52 streak:#a98a52"
          blob="0:#e3d7a2 0.03:#efdcab" scatter="specks:#a98a52 streak:#a98a52"/>
    <m44 name="pbeach"/>
    <m44 name="beach"/>
  </terrain>
  <terrain id="sea" name="Sea" noun="sea" printed="true" stop="hard" no-battle-here="all" no-retreat="true"
           tags="sea no-dig">
    <look dark="true" band="#b8dad0 #80bec2 #4a93ad #3a7c9f #2d6890" coast="surf" marks="wavelet:#bfe0e8"
          blob="0:#ffffff 0.025:#b8dad0 0.08:#80bec2 0.17:#5aa0b6" middle="wavelet:#e4f4f6"/>
  </terrain>

  <terrain id="bridge" name="Bridge" noun="bridge" layer="structure" turns="freely" track="road" tags="span">
    <look sprite="structures/bridge" place="span" shadow="structures/span-shadow"/>
    <m44 name="bridge" style="country" angle-step="30"/>
    <m44 name="wbridge" style="winter" angle-step="30"/>
  </terrain>
  <terrain id="rail-bridge" name="Rail bridge" noun="rail bridge" layer="structure" turns="freely" track="rail"
           soft-stop="armor" tags="span rail">
    <look sprite="structures/rail-bridge" place="span" shadow="structures/span-shadow"/>
    <m44 name="railbridge" style="country" angle="90" angle-step="60"/>
    <m44 name="wrailbridge" style="winter" angle="90" angle-step="60"/>
  </terrain>
  <terrain id="bunker" name="Bunker" noun="bunker" layer="structure" turns="about" enter="infantry"
           cover="1/2/0" flags="1/1/1" sight="block" owned="true" leave-never="armor gun">
    <look sprite="structures/bunker" turned="structures/bunker-rear" place="shelter"/>
    <m44 name="bunker" angle-step="180"/>
  </terrain>

  <terrain id="sandbags" name="Sandbags" noun="sandbags" layer="obstacle" turns="about" cover="1/1/0"
           flags="1/1/1" fragile="true">
    <look sprite="obstacles/sandbags" turned="obstacles/sandbags-turned" place="wall"/>
    <m44 name="sand" angle-step="180"/>
  </terrain>
  <terrain id="wire" name="Wire" noun="wire" layer="obstacle" turns="about" stop="hard" hamper="1/0/0"
           cleared-by="infantry" crushed-by="armor">
    <look sprite="obstacles/wire" place="ground"/>
    <m44 name="wire" angle-step="180"/>
  </terrain>
  <terrain id="hedgehog" name="Hedgehog" noun="hedgehog" layer="obstacle" enter="infantry" flags="1/1/1">
    <look sprite="obstacles/hedgehog" place="scatter"/>
    <m44 name="hedgehog"/>
  </terrain>
  <terrain id="sea-wall" name="Sea wall" noun="sea wall" layer="obstacle" turns="about" cover="1/1/0"
           flags="1/1/1" owned="true">
    <look sprite="obstacles/sea-wall" turned="obstacles/sea-wall-turned" place="wall"/>
    <m44 like="sandbags" behavior="SEAWALL"/>
  </terrain>

  <face id="countryside" name="Countryside">
    <look style="country" ground="#cdd096" patches="patch:#e3dca4 patch:#b2c080" marks="tuft:#76853f"
          features="plots:#e8dc9c:#aebb78 plots-turned:#e8dc9c:#aebb78"/>
    <m44 name="COUNTRY" style="country"/>
  </face>
  <face id="beach" name="Beach" bands="sea 2/3 beach 3/3">
    <look like="countryside"/>
    <m44 name="BEACH" style="country"/>
  </face>
  <face id="winter" name="Winter">
    <look style="winter" ground="#edf0ef" patches="patch:#ffffff patch:#d3dee6"
          marks="drift:#9fb0be tuft:#8f8c74 drift:#c0ccd6"/>
    <m44 name="WINTER" style="winter"/>
  </face>
  <face id="desert" name="Desert">
    <look style="desert" ground="#e9d09a" patches="patch:#f5e3b6 patch:#dcbb7e"
          marks="drift:#b8914f specks:#a98246 drift:#cfac6c"/>
    <m44 name="DESERT" style="desert"/>
  </face>
</catalogue>
