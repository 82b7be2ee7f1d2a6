<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1942-09-20" front="pacific" author="Sandtable"/>
  <briefing xml:lang="en">
    <title>Lantern Ridge</title>
    <subtitle>A night attack on an island airstrip</subtitle>
    <history>In the Solomon Islands in 1942 the fighting turned on airfields. Japanese infantry marched through the jungle to attack them by night, when American guns and aircraft could do least, and the Marines held thin lines on whatever high ground there was.

This island and its ridge are invented.</history>
    <orders>Axis: take 5 command cards. You move first. Close in while it is dark, and be on the ridge before dawn.

Allies: take 5 command cards. Hold until daylight lets your guns see.</orders>
    <victory>6 medals. The Allies also win if the battle is undecided after 18 turns.

The Axis holds a medal while it occupies two hexes of the ridge, and two medals while it occupies any hex of the airstrip.</victory>
    <rules>Night rules are in effect, and the Allies roll for daylight. Imperial Japanese Army rules apply to the Axis, and US Marines rules to the Allies.

The Allies may land reinforcements on the airstrip with Direct from HQ. Infantry may recover in the hospital. The Allies lose a card while their headquarters is captured.</rules>
    <source>An invented battle. Its places, units and events are fiction; only the general situation is taken from the war.</source>
  </briefing>
  <side name="axis" edge="top" nation="japan" cards="5" medals="6" first="true"/>
  <side name="allies" edge="bottom" nation="united-states" cards="5" medals="6"/>
  <board columns="13" rows="9" face="countryside" flank-lines="d i">
    <hex at="A9"><terrain kind="jungle"/></hex>
    <hex at="B9"><terrain kind="jungle"/></hex>
    <hex at="D9"><terrain kind="jungle"/></hex>
    <hex at="E9"><terrain kind="jungle"/></hex>
    <hex at="G9"><terrain kind="mountain-cave"/><unit side="axis" kind="infantry"/></hex>
    <hex at="H9"><terrain kind="jungle"/><unit side="axis" kind="engineers" badge="japanese-engineers"/></hex>
    <hex at="I9"><terrain kind="jungle"/></hex>
    <hex at="L9"><terrain kind="jungle"/></hex>
    <hex at="M9"><terrain kind="jungle"/></hex>
    <hex at="a8"><terrain kind="jungle"/></hex>
    <hex at="b8"><terrain kind="stream" edges="se"/></hex>
    <hex at="c8"><terrain kind="hill-cave"/><unit side="axis" kind="infantry"/></hex>
    <hex at="d8"><terrain kind="jungle"/><unit side="axis" kind="infantry"/></hex>
    <hex at="e8"><terrain kind="jungle"/></hex>
    <hex at="f8"><terrain kind="mountain"/></hex>
    <hex at="g8"><terrain kind="hill-cave"/><unit side="axis" kind="infantry"/></hex>
    <hex at="h8"><terrain kind="jungle"/><unit side="axis" kind="infantry"/></hex>
    <hex at="i8"><terrain kind="jungle"/></hex>
    <hex at="l8"><terrain kind="jungle"/></hex>
    <hex at="B7"><terrain kind="jungle"/><unit side="axis" kind="infantry"/></hex>
    <hex at="C7"><terrain kind="stream" edges="nw se"/></hex>
    <hex at="E7">
      <terrain kind="jungle"/>
      <marker kind="camouflage"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="I7">
      <terrain kind="jungle"/>
      <marker kind="camouflage"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="K7"><terrain kind="hill-cave"/><unit side="axis" kind="infantry"/></hex>
    <hex at="L7"><terrain kind="jungle"/><unit side="axis" kind="infantry"/></hex>
    <hex at="b6"><terrain kind="jungle"/></hex>
    <hex at="c6"><terrain kind="stream" edges="nw sw"/></hex>
    <hex at="d6"><terrain kind="jungle"/></hex>
    <hex at="f6"><obstacle kind="wire"/></hex>
    <hex at="g6"><obstacle kind="wire"/></hex>
    <hex at="h6"><terrain kind="jungle"/></hex>
    <hex at="l6"><terrain kind="jungle"/></hex>
    <hex at="A5"><terrain kind="jungle"/></hex>
    <hex at="C5"><terrain kind="stream" edges="ne sw"/></hex>
    <hex at="D5"><obstacle kind="wire"/></hex>
    <hex at="F5">
      <terrain kind="hill"/>
      <obstacle kind="sandbags" angle="180"/>
      <unit side="allies" kind="infantry" badge="marines"/>
    </hex>
    <hex at="G5"><terrain kind="hill"/><unit side="allies" kind="machine-gun-early"/></hex>
    <hex at="H5">
      <terrain kind="hill"/>
      <obstacle kind="sandbags" angle="180"/>
      <unit side="allies" kind="infantry" badge="marines"/>
    </hex>
    <hex at="J5"><terrain kind="rice-paddy"/></hex>
    <hex at="K5"><terrain kind="rice-paddy"/></hex>
    <hex at="M5"><terrain kind="jungle"/></hex>
    <hex at="b4"><terrain kind="stream" edges="ne sw"/></hex>
    <hex at="d4"><terrain kind="trench" style="pacific"/><unit side="allies" kind="infantry" badge="marines"/></hex>
    <hex at="f4"><terrain kind="hill"/><unit side="allies" kind="infantry" badge="marines"/></hex>
    <hex at="g4">
      <terrain kind="hill"/>
      <unit side="allies" kind="infantry" badge="marines"/>
      <label>Lantern Ridge</label>
    </hex>
    <hex at="i4"><terrain kind="trench" style="pacific"/><unit side="allies" kind="infantry" badge="marines"/></hex>
    <hex at="j4"><terrain kind="rice-paddy"/></hex>
    <hex at="k4"><terrain kind="town" style="pacific"/><unit side="allies" kind="infantry" badge="marines"/></hex>
    <hex at="A3"><terrain kind="stream" edges="e w"/></hex>
    <hex at="B3"><terrain kind="stream" edges="ne w"/></hex>
    <hex at="D3"><terrain kind="palm-forest"/><unit side="allies" kind="infantry" badge="marines"/></hex>
    <hex at="G3"><unit side="allies" kind="mortar-early"/></hex>
    <hex at="L3"><terrain kind="palm-forest"/></hex>
    <hex at="a2"><terrain kind="palm-forest"/></hex>
    <hex at="f2"><terrain kind="headquarters" style="pacific" owner="allies"/></hex>
    <hex at="g2"><unit side="allies" kind="artillery"/></hex>
    <hex at="j2"><terrain kind="hospital"/></hex>
    <hex at="E1"><terrain kind="airfield" edges="e"/></hex>
    <hex at="F1"><terrain kind="airfield" edges="e w"/></hex>
    <hex at="G1"><terrain kind="airfield" edges="e w"/></hex>
    <hex at="H1"><terrain kind="airfield" edges="w"/><label>Airstrip</label></hex>
    <hex at="I1"><unit side="allies" kind="infantry" badge="marines"/></hex>
  </board>
  <victory>
    <objective for="axis" hexes="G5 F5 H5 f4 g4" needed="2" hold="temporary" nation="japan"/>
    <objective for="axis" hexes="F1 E1 G1 H1" medals="2" hold="temporary" nation="japan"/>
  </victory>
  <rules>
    <rule name="japanese-army" side="axis"/>
    <rule name="marines" side="allies"/>
    <rule name="night" side="allies"/>
    <rule name="airfield-reinforcements" side="allies"/>
    <rule name="turn-limit" turns="18" side="allies"/>
  </rules>
  <playtest>
    <result date="2026-12-25" hash="4925ff0c40530e1a" allies="fast" axis="fast" seed="2026">
      <wins allies="483" axis="517" turns="13202"/>
    </result>
  </playtest>
</scenario>
