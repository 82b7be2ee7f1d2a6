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
          desert.scatter="crown:#7f9450 tree:#8b9a58 crown-broad:#93a05a" desert.between="tree:#7f9450"
          pacific.scatter="crown:#6a9c48 crown-broad:#588c44 palm:#7aa646 crown:#4f8a46"/>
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
    <look meander="0.06" ragged="0.02" pool="0.11" ends="round" ripples="#e4f4f6"
          track="0.56:#8fae6c:0.5 0.45:#e9dfb2 0.385:#35617a 0.355:#8cc2cc 0.27:#72aec4 0.14:#62a0bd"
          winter.track="0.56:#b4c6d4:0.5 0.45:#ffffff 0.385:#4a6c84 0.355:#c4dfe6 0.27:#92bcd0 0.14:#7aaac6"
          mouth="coastline"/>
    <m44 name="river" edges="e w"/>
    <m44 name="curve" edges="ne se"/>
    <m44 name="riverFL" edges="e ne w"/>
    <m44 name="riverFR" edges="e w se"/>
    <m44 name="riverY" edges="e nw sw"/>
    <m44 name="pond" edges="w"/>
    <m44 name="pmouth" edges="w e" other-edges="e"/>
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
  <terrain id="marsh" name="Marsh" noun="marsh" group="growth" enter="infantry armor" stop="hard"
           leave-one="all" no-battle-in="armor" no-battle-out="armor" box="terrain-pack">
    <look blob="0.01:#7d9468 0.03:#93a878" scatter="pool:#a5cdcb pool-turned:#a5cdcb" spread="ring"
          middle="pool-turned:#a5cdcb" between="reeds" winter.blob="0.01:#a9b4ac 0.03:#cdd4c8"
          winter.scatter="pool:#cfe6ee pool-turned:#bcd8e4" winter.middle="pool:#cfe6ee"
          desert.blob="0.01:#99985c 0.03:#b0b070"/>
    <m44 name="marshes" style="country"/>
    <m44 name="wmarshes" style="winter"/>
  </terrain>
  <terrain id="ravine" name="Ravine" noun="ravine" group="hollows" track="ravine" enter="infantry"
           flags="1/0/0" box="eastern-front">
    <look meander="0.05" ragged="0.025" rough="0.016" ends="tapered" teeth="#4e3820"
          bed="boulder:#b9ae9a:#4f463b" track="0.55:#5c4018 0.525:#c29a5e 0.3:#8b6638 0.11:#4e3820"
          winter.track="0.55:#44566a 0.525:#c4d0da 0.3:#7c8c9e 0.11:#36424f" winter.teeth="#44566a"/>
    <m44 name="wravine" edges="e w"/>
  </terrain>

  <!-- Ground and growth -->
  <terrain id="palm-forest" name="Palm forest" noun="palm forest" as="woods" box="terrain-pack">
    <look blob="0.02:#b4b870 0.06:#cfc888" spread="grove" scatter="palm:#5f8c40 palm:#7a9c46 palm:#4f8444"
          between="palm:#5f8c40" winter.blob="0.03:#d6dcd0"/>
    <m44 name="palmtrees"/>
  </terrain>
  <terrain id="jungle" name="Jungle" noun="jungle" group="growth" stop="soft" cover="1/2/0" sight="block"
           no-battle-far="all" box="pacific">
    <look dark="true" blob="0.04:#1f4029" spread="dense"
          scatter="broadleaf:#2f7a44:#f08a3c fern:#3f8f4a broadleaf:#58a040:#2f5a2c fern:#246440
                   crown:#1f5a38 palm:#86b840 broadleaf:#2a6a48:#1f4029" between="fern:#3f8f4a"/>
    <m44 name="pjungle"/>
  </terrain>
  <terrain id="oasis" name="Oasis" noun="oasis" group="growth" stop="hard" cover="1/1/0" flags="1/1/1"
           sight="block" box="terrain-pack">
    <look blob="0.02:#b4bc6c 0.07:#86a850 0.17:#efe2b0 0.2:#35617a 0.215:#8cd0cc 0.28:#56b0bc" spread="ring"
          scatter="palm:#4f8a3c palm:#6f9c40" middle="wavelet:#e4f4f6"/>
    <m44 name="oasis"/>
  </terrain>
  <terrain id="rice-paddy" name="Rice paddy" noun="rice paddy" as="marsh" box="pacific">
    <look blob="0:#75623a 0.015:#9c8650" building="paddies:#b4d8d0:#c6dc9c paddies-turned:#b4d8d0:#c6dc9c"
          winter.blob="0:#8c8878 0.015:#c4bca8"
          winter.building="paddies:#dcecf2:#f4f8f6 paddies-turned:#dcecf2:#f4f8f6"/>
    <m44 name="price"/>
  </terrain>
  <terrain id="fish-pond" name="Fish pond" noun="fish pond" as="rice-paddy" doubt="Played as a rice paddy.">
    <look blob="0:#75814a 0.015:#b4b878" building="fish-ponds:#6aaab8:#f6b060"
          winter.blob="0:#a9b4bc 0.015:#ffffff" desert.blob="0:#a98246 0.015:#d4b474"/>
    <m44 instead="rice-paddy"/>
  </terrain>
  <terrain id="flooded-field" name="Flooded field" noun="flooded field" as="marsh" enter="all"
           first-step="true">
    <look band="#a3c8c2" marks="wavelet:#e8f4f0 tuft:#4f6a3c tuft:#4f6a3c drowned-furrows:#93b08c"
          features="drowned-fence:#5f4c30" islands="0:#dbe8d8 0.02:#8a8c58 0.035:#cdd096"
          blob="0:#9a9c68 0.025:#dbe8d8 0.04:#a3c8c2"
          scatter="drowned-furrows:#7f9c64 drowned-furrows:#94925c drowned-fence:#5f4c30"
          middle="drowned-fence:#5f4c30" between="wavelet:#e8f4f0"
          winter.blob="0:#a9b4bc 0.025:#ffffff 0.04:#c4dce0"
          winter.scatter="drowned-furrows:#9aa8a0 ice-crack:#7aa2bc drowned-fence:#5f4c30"/>
    <m44 instead="marsh"/>
  </terrain>
  <terrain id="high-ground" name="High ground" noun="high ground" group="growth"
           note="Dry, open ground among flooded fields." box="terrain-pack">
    <look blob="0:#6f7040 0.02:#a8925a 0.075:#70883f 0.09:#b9cc78 0.2:#cbd888" scatter="tuft:#4f6a2c"
          beside="haystack:#e6c868 scrub:#7a9a48"
          winter.blob="0:#7c8c9c 0.02:#b4c2cc 0.075:#8a9cab 0.09:#f4f7f8 0.2:#ffffff"
          winter.beside="haystack:#e6dcb8 scrub:#c4ccc0"
          desert.blob="0:#8a6434 0.02:#c49a58 0.075:#a98246 0.09:#e6d698 0.2:#f0e4b0"/>
    <m44 name="highground"/>
  </terrain>
  <terrain id="wadi" name="Wadi" noun="wadi" group="hollows" track="gully" cover="1/1/1" ends-only="true"
           tags="sunken" box="terrain-pack">
    <look meander="0.05" ragged="0.025" rough="0.008" ends="tapered" teeth="#7a5428"
          bed="boulder:#d8ccb0:#7a6a50 scrub:#8f9c50 specks:#8a6434"
          track="0.58:#7a5c2c 0.56:#bfa468 0.33:#9a8048 0.3:#e6dab0"
          desert.track="0.58:#8a5226 0.56:#d49e5c 0.33:#a8703a 0.3:#f8ebc6"
          winter.track="0.58:#647c94 0.56:#c0ced8 0.33:#8ea3b6 0.3:#f8fafa" winter.teeth="#647c94"
          winter.bed="boulder:#c4c8c8:#5a626a"/>
    <m44 name="wadi" edges="e w" style="desert"/>
    <m44 name="wcurve" edges="ne se" style="desert"/>
    <m44 name="ravine" edges="e w" style="country"/>
    <m44 name="cravine" edges="ne se" style="country"/>
  </terrain>
  <terrain id="balka" name="Balka" noun="balka" as="flooded-field" group="hollows"
           doubt="Only the slow move out of it is confirmed. The rest is played as a flooded field."
           box="campaign-book">
    <look blob="0.02:#5c5424 0.035:#b4a860 0.15:#94964f 0.24:#7c8c48" teeth="#4c4820" middle="scrub:#8fa850"
          between="scrub:#8fa850" winter.blob="0.02:#44566a 0.035:#d3dee6 0.15:#aebfcc 0.24:#8ea3b6"
          winter.teeth="#44566a" winter.middle="scrub:#c4ccc0" winter.between="scrub:#c4ccc0"
          desert.blob="0.02:#66381a 0.035:#d4a460 0.15:#b8864a 0.24:#98763c" desert.teeth="#66381a"/>
    <m44 instead="marsh"/>
  </terrain>
  <terrain id="trench" name="Trench" noun="trench" group="hollows" enter="infantry armor" stop="hard"
           cover="1/1/0" flags="1/0/0" no-battle-here="armor" box="eastern-front">
    <look links="true" zigzag="0.055" ends="square" blob="0.04:#b8ac78"
          track="0.25:#5a4426 0.23:#d0b47c 0.12:#33261a 0.06:#8a6a40" planks="#33261a"
          beside="sap:#d0b47c sap:#d0b47c" winter.blob="0.04:#d0d4d0"
          winter.track="0.25:#647484 0.23:#ffffff 0.12:#33261a 0.06:#8a6a40"
          winter.beside="sap:#ffffff sap:#ffffff" desert.blob="0.04:#d4b474"/>
    <m44 name="wtrenches" edges="e w" style="winter"/>
    <m44 name="ptrenches" edges="e w" style="pacific"/>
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
          terraces="#d6c783 #e8d89c" winter.terraces="#dde5ea #f3f6f7" desert.terraces="#dfb672 #efcf92"/>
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
    <look like="hill" spread="huddle" scatter="crown:#5a8444 crown-broad:#668e48 crown:#4d7a48"
          winter.scatter="fir:#3f6650:#ffffff fir:#4d7458:#f4f8fb"
          desert.scatter="crown:#7f9450 crown-broad:#93a05a" pacific.scatter="palm:#5f9a44 crown:#4f8a46"/>
    <m44 name="whillforest"/>
  </terrain>
  <terrain id="hill-village" name="Hill village" noun="hill village" as="town" group="heights" height="1"
           tags="hill" box="eastern-front">
    <look like="hill town" blob="" spread="huddle" streets="false" landmark="" between=""/>
    <m44 name="whillvillage"/>
  </terrain>
  <terrain id="erg" name="Erg or ridge" noun="erg" as="hill" stop="hard" box="mediterranean">
    <look like="hill" terraces="#d6c783 #e8d89c" building="dunes:#f0e2ac:#b09858"
          winter.terraces="#dde5ea #f3f6f7" winter.building="dunes:#ffffff:#a9bccc"
          desert.terraces="#dfb672 #efcf92" desert.building="dunes:#fbe8b8:#c98c48"/>
    <m44 name="dridge"/>
  </terrain>
  <terrain id="escarpment" name="Escarpment" noun="escarpment" group="heights" enter="none" sight="block"
           box="mediterranean">
    <look slope="#dca878 #7a4428 #3c2010" terraces="#b8845a #d9b484" rock="#e0a070 #7a3e24 #3c1c0c"
          rock-faces="all-round" middle="outcrop:#c98c60" between="specks:#66381a"
          winter.terraces="#b4c0ca #f3f6f7" winter.rock="#c4a898 #5f4c48 #2c2424"/>
    <m44 name="descarpment"/>
  </terrain>
  <terrain id="mountain" name="Mountain" noun="mountain" group="heights" enter="infantry" cover="2/2/0"
           cover-from-below="true" sight="plateau" height="2" tags="mountain"
           slope="in out unless hill mountain x/x/x" leave-never="gun" reach="0/0/1" box="terrain-pack">
    <look like="hill" steep="true" terraces="#d6c783 #e8d89c"
          building="peaks:#c4b498:#ffffff peaks-turned:#c4b498:#ffffff" between="peak:#b8a88c:#e8e0cc"
          winter.terraces="#dde5ea #f3f6f7"
          winter.building="peaks:#b4c0cc:#ffffff peaks-turned:#b4c0cc:#ffffff"
          winter.between="peak:#b4c0cc:#ffffff" desert.terraces="#dfb672 #efcf92"
          desert.building="peaks:#ac8468:#f8e8c8 peaks-turned:#ac8468:#f8e8c8"
          desert.between="peak:#ac8468:#f8e8c8"
          pacific.building="peaks:#86a05c:#c4bca4 peaks-turned:#86a05c:#c4bca4"
          pacific.between="peak:#86a05c:#c4bca4"/>
    <m44 name="mountain"/>
  </terrain>
  <terrain id="hill-cave" name="Hill cave" noun="hill cave" as="hill" enter="infantry" more-tags="cave"
           becomes="hill" box="pacific">
    <look like="hill" building="caves"/>
    <m44 name="pcave"/>
  </terrain>
  <terrain id="mountain-cave" name="Mountain cave" noun="mountain cave" as="mountain" more-tags="cave"
           becomes="mountain" box="pacific">
    <look like="mountain" building="cave-peaks:#c4b498:#ffffff" winter.building="cave-peaks:#b4c0cc:#ffffff"
          desert.building="cave-peaks:#ac8468:#f8e8c8" pacific.building="cave-peaks:#86a05c:#c4bca4"/>
    <m44 name="pmcave"/>
  </terrain>

  <!-- Water -->
  <terrain id="beach" name="Beach" noun="beach" cap="2" tags="beach"
           group="water" box="base">
    <look band="#efdcab #eed9a6 #e6cf9b" marks="specks:#a98a52 streak:#a98a52" blob="0:#e3d7a2 0.03:#efdcab"
          scatter="specks:#a98a52 streak:#a98a52" desert.blob="0:#c9ac74 0.03:#fbf2d6"
          winter.blob="0:#dcdcd4 0.03:#d8d0b8"/>
    <m44 name="pbeach"/>
    <m44 name="beach"/>
  </terrain>
  <terrain id="sea" name="Sea" noun="sea" printed="true" stop="hard" no-battle-here="all" no-retreat="true"
           tags="sea no-dig"
           group="water" box="base">
    <look dark="true" band="#b8dad0 #80bec2 #4a93ad #3a7c9f #2d6890" coast="surf" marks="wavelet:#bfe0e8"
          blob="0:#ffffff 0.025:#b8dad0 0.08:#80bec2 0.17:#5aa0b6" middle="wavelet:#e4f4f6"/>
  </terrain>
  <terrain id="coastline" name="Coastline" noun="coastline" as="beach" other-track="river"
           doubt="Played as a beach." box="mediterranean">
    <look merges="beach" other-track="river" blob="0:#e3d7a2 0.03:#efdcab"
          desert.blob="0:#c9ac74 0.03:#fbf2d6" winter.blob="0:#dcdcd4 0.03:#d8d0b8"
          winter.water="0.02:#ccc4ac 0.03:#b8b09c 0.055:#ffffff 0.07:#c4dfe6 0.13:#92bcd0 0.22:#7aaac6"
          water="0.02:#e8d29e 0.03:#dcc28c 0.055:#ffffff 0.07:#a9d6d2 0.13:#72aec4 0.22:#62a0bd"/>
    <m44 name="coast" edges="sw se"/>
    <m44 name="coastcurve" edges="e"/>
  </terrain>
  <terrain id="pier" name="Pier" noun="pier" group="water" slope="in sea x/x/x" box="pacific">
    <look links="true" ends="square" track="0.3:#3a2c1e 0.275:#c9a068" planks="#6d4c26"
          beside="boat:#b9533a:#e9dfb2 boat:#f4f0e4:#b98a5a"
          water="0:#5c564c 0.012:#c9c2b4 0.05:#35617a 0.065:#8cc2cc 0.12:#72aec4"/>
    <m44 name="ppier"/>
  </terrain>
  <terrain id="wide-river" name="Wide river" noun="wide river" as="river" blinds="infantry">
    <look like="river" meander="0.03" pool="0.04"
          track="0.74:#8fae6c:0.5 0.66:#e9dfb2 0.6:#35617a 0.57:#8cc2cc 0.49:#72aec4 0.33:#5494b6"
          winter.track="0.74:#b4c6d4:0.5 0.66:#ffffff 0.6:#4a6c84 0.57:#c4dfe6 0.49:#92bcd0 0.33:#6c9ebe"/>
    <m44 like="river" behavior="WIDE_RIVER"/>
  </terrain>
  <terrain id="stream" name="Stream" noun="stream" group="water" track="river" stop="soft" box="pacific">
    <look like="river" meander="0.12" pool="0.05" ripples=""
          bed="boulder:#d8d0bc:#5a5044 streak:#ffffff streak:#ffffff"
          track="0.38:#8fae6c:0.5 0.26:#e9dfb2 0.2:#35617a 0.175:#8cc2cc 0.11:#72aec4 0.04:#72aec4"
          winter.track="0.38:#b4c6d4:0.5 0.26:#ffffff 0.2:#4a6c84 0.175:#c4dfe6 0.11:#92bcd0 0.04:#92bcd0"/>
    <m44 like="river" behavior="FORDABLE_STREAM"/>
  </terrain>
  <terrain id="fordable-river" name="Fordable river" noun="fordable river" group="water" track="river"
           stop="hard" hamper="1/1/1" tags="no-dig" box="terrain-pack">
    <look like="river" ripples="" bed="stepping-stones:#dcd2bc"
          track="0.56:#8fae6c:0.5 0.47:#e9dfb2 0.385:#35617a 0.355:#8cc2cc 0.27:#8cc2cc 0.14:#a5cfcc"
          winter.track="0.56:#b4c6d4:0.5 0.47:#ffffff 0.385:#4a6c84 0.355:#c4dfe6 0.27:#a9ccd8 0.14:#a9ccd8"/>
    <m44 like="river" behavior="FORD"/>
  </terrain>
  <terrain id="frozen-river" name="Frozen river" noun="frozen river" group="water" track="river"
           hazard-dice="2" hazard-hits="star" box="eastern-front">
    <look like="river" ripples="" bed="ice-crack:#5f88a4 ice-crack:#7aa2bc floe:#ffffff"
          track="0.56:#b4c6d4:0.5 0.45:#ffffff 0.385:#547c98 0.355:#dceef4 0.27:#c2e0ec 0.14:#b4d6e6"/>
    <m44 name="wriver" edges="e w"/>
    <m44 name="wcurved" edges="ne se"/>
    <m44 name="wriverFR" edges="e w se"/>
  </terrain>
  <terrain id="lake" name="Lake" noun="lake" group="water" other-track="river" enter="none" sight="wide"
           box="terrain-pack">
    <look other-track="river" ripples="#e4f4f6"
          water="0:#8fae6c:0.5 0.03:#e9dfb2 0.055:#35617a 0.07:#8cc2cc 0.13:#72aec4 0.22:#62a0bd"
          winter.water="0:#b4c6d4:0.5 0.03:#ffffff 0.055:#4a6c84 0.07:#c4dfe6 0.13:#92bcd0 0.22:#7aaac6"/>
    <m44 name="lakeA" edges="sw se"/>
    <m44 name="lakeB" edges="nw w sw"/>
    <m44 name="lakeC" edges="e ne se" other-edges="w"/>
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
    <look like="railroad" merges="town" blob="0:#bcae86 0.018:#d6c7a2"
          track="0.4:#6b5f4c 0.38:#efe8d4 0.27:#6b5f4c 0.25:#b3a88f"
          beside="station-house:#8c4a3c:#f0d8a8 water-tower:#6f7580:#c9a57c"
          winter.blob="0:#b9c0c4 0.018:#d9d9d4"
          winter.beside="station-house:#ffffff:#c98c6a water-tower:#ffffff:#c9a57c"
          desert.blob="0:#c4a46c 0.018:#dcc08a"/>
    <m44 name="station" edges="e w"/>
  </terrain>
  <terrain id="airfield" name="Airfield" noun="airfield" group="routes" track="runway" tags="airfield"
           box="terrain-pack">
    <look ends="square" track="0.46:#e6e4b4 0.37:#4d4c48 0.35:#8f9090" markings="#ffffff"
          beside="hangar:#7c8858:#c9c6b0 parked-plane:#66743f:#bfe0e8"
          winter.track="0.46:#ffffff 0.37:#5a6672 0.35:#9ca6ae"
          winter.beside="hangar:#ffffff:#a9b0b4 parked-plane:#8a96a0:#bfe0e8"
          desert.track="0.46:#f5e3b6 0.37:#54442c 0.35:#94866e"
          desert.beside="hangar:#c4a468:#efe0b8 parked-plane:#a9844c:#bfe0e8"
          pacific.track="0.46:#efe8c8 0.37:#5a5648 0.35:#a09c8e"/>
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
    <look like="town" merges="town" scatter="" between="" building="barracks:#66763f:#e4d4a8"
          winter.building="barracks:#ffffff:#e4d4a8"/>
    <m44 name="barracks"/>
  </terrain>
  <terrain id="factory" name="Factory" noun="factory" as="town" box="terrain-pack">
    <look blob="0:#7f7a70 0.018:#aaa498" winter.blob="0:#8c9094 0.018:#bcbebc"
          desert.blob="0:#98876a 0.018:#bcac8c" building="factory:#66707e:#b4623f"
          winter.building="factory:#ffffff:#b4623f" streets="true"/>
    <m44 name="factory" style="country"/>
    <m44 name="wfactory" style="winter"/>
  </terrain>
  <terrain id="lighthouse" name="Lighthouse" noun="lighthouse" as="town" box="terrain-pack">
    <look like="town" merges="town" scatter="" between="" building="lighthouse:#4f6478:#fbf3dc"
          winter.building="lighthouse:#ffffff:#fbf3dc"/>
    <m44 name="lighthouse"/>
  </terrain>
  <terrain id="power-plant" name="Power plant" noun="power plant" as="town" box="terrain-pack">
    <look blob="0:#848a88 0.018:#b4bab4" winter.blob="0:#8c9094 0.018:#c4c8c8"
          desert.blob="0:#98876a 0.018:#c4b898" building="power-plant:#5a6470:#a8785a"
          winter.building="power-plant:#ffffff:#a8785a" streets="true"/>
    <m44 name="powerplant"/>
  </terrain>
  <terrain id="church" name="Church" noun="church" as="town" flags="1/1/1" box="terrain-pack">
    <look like="town" merges="town" scatter="" between="" building="minster:#5a6678:#fbf3dc"
          winter.building="minster:#e6edf2:#fbf3dc" desert.building="minster:#b9653f:#fdf6e2"/>
    <m44 name="church" style="country"/>
    <m44 name="wchurch" style="winter"/>
  </terrain>
  <terrain id="prison-camp" name="Prison camp" noun="prison camp" as="church">
    <look blob="0.02:#a89c80" winter.blob="0.02:#c4c6c4" desert.blob="0.02:#c9b080"
          building="prison-camp:#4f5358:#9a7c58" winter.building="prison-camp:#ffffff:#9a7c58"/>
    <m44 name="camp"/>
  </terrain>
  <terrain id="labor-camp" name="Labor camp" noun="labor camp" as="prison-camp"
           doubt="Played as a prison camp." box="pacific">
    <look blob="0.02:#b8906a" winter.blob="0.02:#ccc4b8" desert.blob="0.02:#cc9c68"
          building="labor-camp:#c9a85c:#8a6a48" winter.building="labor-camp:#ffffff:#8a6a48"/>
    <m44 instead="prison-camp"/>
  </terrain>
  <terrain id="castle" name="Castle" noun="castle" as="church" doubt="Played as a church." box="equipment">
    <look blob="0.02:#7f9458 0.04:#a4b474" winter.blob="0.02:#b9c6d0 0.04:#dde5ea"
          desert.blob="0:#c4a46c 0.018:#dcc08a" building="castle:#a8402e:#cfc8b8"
          winter.building="castle:#ffffff:#cfc8b8" desert.building="castle:#a8603a:#ecd4a0"/>
    <m44 name="wcastle"/>
  </terrain>
  <terrain id="ruins" name="City ruins" noun="ruins" as="woods" group="buildings" enter="infantry"
           flags="1/1/1" box="eastern-front">
    <look blob="0:#77706a 0.018:#a39c90" spread="ring" streets="true"
          scatter="ruin:#a8604a:#e0d6c0 ruin-low:#8a8278:#cfc4ac ruin:#8a8278:#c48a6a
                   ruin-low:#a8604a:#e0d6c0" middle="ruin:#a8604a:#e0d6c0"
          between="rubble:#8a8278:#c48a6a crater:#5a524a:#bcb4a6" winter.blob="0:#8c9094 0.018:#bcbebe"
          desert.blob="0:#98805a 0.018:#bca67c"/>
    <m44 name="wruins"/>
  </terrain>
  <terrain id="fortress" name="Fortress" noun="fortress" group="buildings" enter="infantry" cover="1/2/0"
           flags="all/all/all" sight="block" box="terrain-pack">
    <look blob="0.01:#5f6844 0.025:#7c8a62" winter.blob="0.01:#8a9cab 0.025:#b4d0dc"
          desert.blob="0.01:#8a6434 0.025:#b08a50" building="fortress:#93a864:#d8d0bc"
          winter.building="fortress:#ffffff:#c4c4c0" desert.building="fortress:#d4b070:#f0e0b8"/>
    <m44 name="fortress"/>
  </terrain>
  <terrain id="radar" name="Radar station" noun="radar station" group="buildings" stop="hard" cover="1/1/0"
           flags="1/1/1" sight="block" tags="radar" box="terrain-pack">
    <look blob="0.04:#d2cab0" winter.blob="0.04:#d0d8dc" desert.blob="0.04:#d8c498"
          building="radar:#6f7580:#fbf3dc" winter.building="radar:#ffffff:#fbf3dc"/>
    <m44 name="radar"/>
  </terrain>
  <terrain id="cemetery" name="Cemetery" noun="cemetery" group="buildings" flags="1/1/1" box="terrain-pack">
    <look blob="0.04:#7f9c5c" building="cemetery:#3a2c1e:#ffffff" winter.blob="0.04:#c4d0d8"
          winter.building="cemetery:#3a2c1e:#8a8e94" desert.blob="0.04:#c4a46c"/>
    <m44 name="cemetery"/>
  </terrain>
  <terrain id="dam" name="Dam" noun="dam" group="buildings" enter="infantry" flags="1/1/1" sight="block"
           other-track="river" box="terrain-pack">
    <look like="lake" wall="dam:#8a949a:#d8d2c2"/>
    <m44 name="dam" edges="e ne se" other-edges="w"/>
  </terrain>
  <terrain id="depot" name="Supply depot" noun="supply depot" group="buildings" sight="block"
           box="terrain-pack">
    <look blob="0.01:#988860 0.03:#c4b48c" spread="ring"
          scatter="crates:#ecd09a:#cfa45f drums:#b8452f:#dc8468 crates:#ecd09a:#cfa45f
                   drums:#5a7040:#93a870" middle="store-shed:#7c8858:#d8c8a0"
          winter.blob="0.01:#a9b0b4 0.03:#d4d6d4" winter.middle="store-shed:#ffffff:#b8a078"/>
    <m44 name="depot"/>
  </terrain>
  <terrain id="headquarters" name="Headquarters" noun="headquarters" group="buildings" sight="block"
           tags="headquarters" box="pacific">
    <look blob="0.02:#b4a878 0.04:#d8cc9c" winter.blob="0:#b9c0c4 0.018:#d9d9d4"
          desert.blob="0:#c4a46c 0.018:#dcc08a" building="command-post:#76844a:#a4ac6c"
          winter.building="command-post:#f2f6f9:#a4ac6c" desert.building="command-post:#8c8450:#f3e6c0"/>
    <m44 name="pheadquarter" style="pacific"/>
    <m44 name="dcamp" style="desert"/>
  </terrain>
  <terrain id="hospital" name="Field hospital" noun="field hospital" group="buildings" sight="block"
           recovery="6" box="pacific">
    <look blob="0.02:#8fa878 0.04:#b4c8a0" winter.blob="0.02:#a4b4c0 0.04:#c4d0d8"
          desert.blob="0:#c4a46c 0.018:#dcc08a" building="field-hospital:#ffffff:#ece8dc"/>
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
    <m44 instead="countryside" style="country"/>
  </face>
</catalogue>
