<?xml version="1.0" encoding="UTF-8"?>
<!-- Tiles, and the faces of the board. docs/catalogue.md explains each property, and docs/landscape.md each
     look. -->
<catalogue>
  <!-- The tiles of the base game come first, as they do in the palette. -->
  <terrain id="woods" name="Woods" noun="woods" stop="hard" cover="1/2/0" sight="block" no-battle-in="all"
           group="growth" box="base">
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
           tags="hill"
           group="heights" box="base">
    <look merges="hill" slope="#dcd492 #8e733c #5c4018" terraces="#d6c783 #e8d89c #f0e2ac #f8f0ca"
          winter.slope="#f6f8f8 #8ea3b6 #44566a" winter.terraces="#dde5ea #f3f6f7 #fafcfc #ffffff"
          desert.slope="#ecc98a #a8703a #66381a" desert.terraces="#dfb672 #efcf92 #f5dca6 #fbebc4"/>
    <m44 name="hills" style="country"/>
    <m44 name="whill" style="winter"/>
    <m44 name="dhill" style="desert"/>
  </terrain>
  <terrain id="town" name="Town" noun="town" as="woods" hamper="0/2/0"
           group="buildings">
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
  <terrain id="river" name="River" noun="river" track="river" enter="none" tags="river"
           group="water" box="base">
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
    <m44 name="pmouth" edges="w e" style="pacific"/>
  </terrain>
  <terrain id="road" name="Road" noun="road" track="road" tags="road"
           group="routes" box="terrain-pack">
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
  <terrain id="railroad" name="Railroad" noun="railroad" track="rail" soft-stop="armor gun" tags="rail"
           group="routes" box="terrain-pack">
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

  <!-- Ground and growth -->
  <terrain id="palm-forest" name="Palm forest" noun="palm forest" as="woods" box="terrain-pack">
    <m44 name="palmtrees"/>
  </terrain>
  <terrain id="jungle" name="Jungle" noun="jungle" group="growth" stop="soft" cover="1/2/0" sight="block"
           no-battle-far="all" box="pacific">
    <m44 name="pjungle"/>
  </terrain>
  <terrain id="oasis" name="Oasis" noun="oasis" group="growth" stop="hard" cover="1/1/0" flags="1/1/1"
           sight="block" box="terrain-pack">
    <m44 name="oasis"/>
  </terrain>
  <terrain id="marsh" name="Marsh" noun="marsh" group="growth" enter="infantry armor" stop="hard"
           leave-one="all" no-battle-in="armor" no-battle-out="armor" box="terrain-pack">
    <m44 name="marshes" style="country"/>
    <m44 name="wmarshes" style="winter"/>
  </terrain>
  <terrain id="rice-paddy" name="Rice paddy" noun="rice paddy" as="marsh" box="pacific">
    <m44 name="price"/>
  </terrain>
  <terrain id="fish-pond" name="Fish pond" noun="fish pond" as="rice-paddy" doubt="Played as a rice paddy."/>
  <terrain id="flooded-field" name="Flooded field" noun="flooded field" as="marsh" enter="all"
           first-step="true"/>
  <terrain id="high-ground" name="High ground" noun="high ground" group="growth"
           note="Dry, open ground among flooded fields." box="terrain-pack">
    <m44 name="highground"/>
  </terrain>
  <terrain id="ravine" name="Ravine" noun="ravine" group="hollows" track="ravine" enter="infantry"
           flags="1/0/0" box="eastern-front">
    <m44 name="wravine" edges="e w"/>
  </terrain>
  <terrain id="wadi" name="Wadi" noun="wadi" group="hollows" track="gully" cover="1/1/1" ends-only="true"
           tags="sunken" box="terrain-pack">
    <m44 name="wadi" edges="e w" style="desert"/>
    <m44 name="wcurve" edges="ne se" style="desert"/>
    <m44 name="ravine" edges="e w" style="country"/>
    <m44 name="cravine" edges="ne se" style="country"/>
  </terrain>
  <terrain id="balka" name="Balka" noun="balka" as="flooded-field" group="hollows"
           doubt="Only the slow move out of it is confirmed. The rest is played as a flooded field."
           box="campaign-book"/>
  <terrain id="trench" name="Trench" noun="trench" group="hollows" enter="infantry armor" stop="hard"
           cover="1/1/0" flags="1/0/0" no-battle-here="armor" box="eastern-front">
    <m44 name="wtrenches" style="winter"/>
    <m44 name="ptrenches" style="pacific"/>
  </terrain>

  <!-- Heights -->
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
  <terrain id="hill-road" name="Hill road" noun="hill road" as="hill" track="road" over="hill" tags="hill road"
           group="routes" box="terrain-pack">
    <look like="hill road"/>
    <m44 name="hillroad" edges="e w"/>
    <m44 name="hillcurve" edges="ne se"/>
  </terrain>
  <terrain id="hill-forest" name="Wooded hill" noun="wooded hill" as="woods" group="heights" height="1"
           tags="hill" box="eastern-front">
    <m44 name="whillforest"/>
  </terrain>
  <terrain id="hill-village" name="Hill village" noun="hill village" as="town" group="heights" height="1"
           tags="hill" box="eastern-front">
    <m44 name="whillvillage"/>
  </terrain>
  <terrain id="erg" name="Erg or ridge" noun="erg" as="hill" stop="hard" box="mediterranean">
    <m44 name="dridge"/>
  </terrain>
  <terrain id="escarpment" name="Escarpment" noun="escarpment" group="heights" enter="none" sight="block"
           box="mediterranean">
    <m44 name="descarpment"/>
  </terrain>
  <terrain id="mountain" name="Mountain" noun="mountain" group="heights" enter="infantry" cover="2/2/0"
           cover-from-below="true" sight="plateau" height="2" tags="mountain"
           slope="in out unless hill mountain x/x/x" leave-never="gun" reach="0/0/1" box="terrain-pack">
    <m44 name="mountain"/>
  </terrain>
  <terrain id="hill-cave" name="Hill cave" noun="hill cave" as="hill" enter="infantry" more-tags="cave"
           becomes="hill" box="pacific">
    <m44 name="pcave"/>
  </terrain>
  <terrain id="mountain-cave" name="Mountain cave" noun="mountain cave" as="mountain" more-tags="cave"
           becomes="mountain" box="pacific">
    <m44 name="pmcave"/>
  </terrain>

  <!-- Water -->
  <terrain id="beach" name="Beach" noun="beach" cap="2" tags="beach"
           group="water" box="base">
    <look band="#efdcab #eed9a6 #e6cf9b" marks="specks:#a98a52 streak:#a98a52"
          blob="0:#e3d7a2 0.03:#efdcab" scatter="specks:#a98a52 streak:#a98a52"/>
    <m44 name="pbeach"/>
    <m44 name="beach"/>
  </terrain>
  <terrain id="sea" name="Sea" noun="sea" printed="true" stop="hard" no-battle-here="all" no-retreat="true"
           tags="sea no-dig"
           group="water" box="base">
    <look dark="true" band="#b8dad0 #80bec2 #4a93ad #3a7c9f #2d6890" coast="surf" marks="wavelet:#bfe0e8"
          blob="0:#ffffff 0.025:#b8dad0 0.08:#80bec2 0.17:#5aa0b6" middle="wavelet:#e4f4f6"/>
  </terrain>
  <terrain id="coastline" name="Coastline" noun="coastline" as="beach" turns="freely"
           doubt="Played as a beach." box="mediterranean">
    <m44 name="coast" angle-step="-60"/>
    <m44 name="coastcurve" angle-step="-60"/>
  </terrain>
  <terrain id="pier" name="Pier" noun="pier" group="water" slope="in sea x/x/x" box="pacific">
    <m44 name="ppier"/>
  </terrain>
  <terrain id="wide-river" name="Wide river" noun="wide river" as="river" blinds="infantry">
    <m44 like="river" behavior="WIDE_RIVER"/>
  </terrain>
  <terrain id="stream" name="Stream" noun="stream" group="water" track="river" stop="soft" box="pacific">
    <m44 like="river" behavior="FORDABLE_STREAM"/>
  </terrain>
  <terrain id="fordable-river" name="Fordable river" noun="fordable river" group="water" track="river"
           stop="hard" hamper="1/1/1" tags="no-dig" box="terrain-pack">
    <m44 like="river" behavior="FORD"/>
  </terrain>
  <terrain id="frozen-river" name="Frozen river" noun="frozen river" group="water" track="river"
           hazard-dice="2" hazard-hits="star" box="eastern-front">
    <m44 name="wriver" edges="e w"/>
    <m44 name="wcurved" edges="ne se"/>
    <m44 name="wriverFR" edges="e w se"/>
  </terrain>
  <terrain id="lake" name="Lake" noun="lake" group="water" enter="none" sight="wide" box="terrain-pack">
    <m44 name="lakeA"/>
    <m44 name="lakeB"/>
    <m44 name="lakeC"/>
  </terrain>

  <!-- Routes -->
  <terrain id="level-crossing" name="Level crossing" noun="level crossing" track="road" other-track="rail"
           tags="road rail"
           group="routes" box="terrain-pack">
    <look like="road" meander="0" other-track="railroad"/>
    <m44 name="railroad" edges="ne sw" other-edges="e w" style="country"/>
    <m44 name="wrailroad" edges="e w" other-edges="ne sw" style="winter"/>
  </terrain>
  <terrain id="station" name="Station" noun="station" as="town" group="routes" track="rail" over="town"
           tags="rail station" box="terrain-pack">
    <m44 name="station" edges="e w"/>
  </terrain>
  <terrain id="airfield" name="Airfield" noun="airfield" group="routes" track="runway" tags="airfield"
           box="terrain-pack">
    <m44 name="airfield" edges="e w" style="country"/>
    <m44 name="airfieldX" edges="e ne w sw" style="country"/>
    <m44 name="cairfield" edges="e w" style="country"/>
    <m44 name="dairfield" edges="e w" style="desert"/>
    <m44 name="dairfieldX" edges="e ne w sw" style="desert"/>
    <m44 name="pairfield" edges="e w" style="pacific"/>
    <m44 name="pairfieldX" edges="e ne w sw" style="pacific"/>
    <m44 name="wairfield" edges="e w" style="winter"/>
  </terrain>

  <!-- Buildings and landmarks -->
  <terrain id="barracks" name="Barracks" noun="barracks" as="town" box="terrain-pack">
    <m44 name="barracks"/>
  </terrain>
  <terrain id="factory" name="Factory" noun="factory" as="town" box="terrain-pack">
    <m44 name="factory" style="country"/>
    <m44 name="wfactory" style="winter"/>
  </terrain>
  <terrain id="lighthouse" name="Lighthouse" noun="lighthouse" as="town" box="terrain-pack">
    <m44 name="lighthouse"/>
  </terrain>
  <terrain id="power-plant" name="Power plant" noun="power plant" as="town" box="terrain-pack">
    <m44 name="powerplant"/>
  </terrain>
  <terrain id="church" name="Church" noun="church" as="town" flags="1/1/1" box="terrain-pack">
    <m44 name="church" style="country"/>
    <m44 name="wchurch" style="winter"/>
  </terrain>
  <terrain id="prison-camp" name="Prison camp" noun="prison camp" as="church">
    <m44 name="camp"/>
  </terrain>
  <terrain id="labor-camp" name="Labor camp" noun="labor camp" as="prison-camp"
           doubt="Played as a prison camp." box="pacific"/>
  <terrain id="castle" name="Castle" noun="castle" as="church" doubt="Played as a church." box="equipment">
    <m44 name="wcastle"/>
  </terrain>
  <terrain id="ruins" name="City ruins" noun="ruins" as="woods" group="buildings" enter="infantry"
           flags="1/1/1" box="eastern-front">
    <m44 name="wruins"/>
  </terrain>
  <terrain id="fortress" name="Fortress" noun="fortress" group="buildings" enter="infantry" cover="1/2/0"
           flags="all/all/all" sight="block" box="terrain-pack">
    <m44 name="fortress"/>
  </terrain>
  <terrain id="radar" name="Radar station" noun="radar station" group="buildings" stop="hard" cover="1/1/0"
           flags="1/1/1" sight="block" tags="radar" box="terrain-pack">
    <m44 name="radar"/>
  </terrain>
  <terrain id="cemetery" name="Cemetery" noun="cemetery" group="buildings" flags="1/1/1" box="terrain-pack">
    <m44 name="cemetery"/>
  </terrain>
  <terrain id="dam" name="Dam" noun="dam" group="buildings" enter="infantry" flags="1/1/1" sight="block"
           turns="freely" box="terrain-pack">
    <m44 name="dam" angle-step="-60"/>
  </terrain>
  <terrain id="depot" name="Supply depot" noun="supply depot" group="buildings" sight="block"
           box="terrain-pack">
    <m44 name="depot"/>
  </terrain>
  <terrain id="headquarters" name="Headquarters" noun="headquarters" group="buildings" sight="block"
           tags="headquarters" box="pacific">
    <m44 name="pheadquarter" style="pacific"/>
    <m44 name="dcamp" style="desert"/>
  </terrain>
  <terrain id="hospital" name="Field hospital" noun="field hospital" group="buildings" sight="block"
           recovery="6" box="pacific">
    <m44 name="phospital"/>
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
  <face id="flooded" name="Flooded" bands="flooded-field 69/69">
    <look like="countryside"/>
  </face>
</catalogue>
