<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1944-06-06" front="western" author="Sandtable"/>
  <briefing xml:lang="en">
    <title>Amber Beach</title>
    <subtitle>A landing on the Normandy coast</subtitle>
    <history>The beaches of Normandy were defended by strongpoints that fired along the sand, behind obstacles, wire and mines. British assault troops came ashore with engineers and specialised tanks to open the exits, while warships fired over their heads.

Amber Beach is not one of the real five. Here a battalion lands between two bluffs, below the village of Sainte-Aude, with Royal Marines on its right to take the lighthouse.</history>
    <orders>Allies: take 6 command cards. You move first. Get off the sand quickly, shelter at the sea wall, and let the engineers open the way into the village.

Axis: take 4 command cards. Hit the landing while it is in the water, and keep your tanks for whoever gets through.</orders>
    <victory>6 medals.

The western bunker and the lighthouse are each a permanent medal for the Allies. They hold one more while they occupy two hexes of Sainte-Aude.</victory>
    <rules>British Commonwealth rules are in effect for the Allies, who may lay a smoke screen of 3 hexes before their first turn.

The second wave is in landing craft. The hills on the shore are bluffs, and the sea wall protects only the Allies. The Axis laid the minefields.</rules>
    <source>An invented battle. Its places, units and events are fiction; only the general situation is taken from the war.</source>
  </briefing>
  <side name="axis" edge="top" nation="germany" cards="4" medals="6"/>
  <side name="allies" edge="bottom" nation="britain" cards="6" medals="6" first="true"/>
  <board columns="13" rows="9" face="beach" flank-lines="d i">
    <hex at="A9"><terrain kind="woods"/></hex>
    <hex at="C9"><terrain kind="hedgerow"/></hex>
    <hex at="D9"><terrain kind="hedgerow"/></hex>
    <hex at="F9"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="H9"><unit side="axis" kind="armor"/></hex>
    <hex at="J9"><terrain kind="hedgerow"/></hex>
    <hex at="M9"><terrain kind="woods"/></hex>
    <hex at="c8"><terrain kind="hedgerow"/></hex>
    <hex at="e8"><terrain kind="road" edges="ne sw"/></hex>
    <hex at="f8"><terrain kind="town"/><label>Sainte-Aude</label></hex>
    <hex at="g8"><terrain kind="town"/><unit side="axis" kind="big-gun"/></hex>
    <hex at="h8"><terrain kind="marsh"/></hex>
    <hex at="i8"><terrain kind="hedgerow"/></hex>
    <hex at="j8"><terrain kind="hedgerow"/></hex>
    <hex at="l8"><terrain kind="woods"/></hex>
    <hex at="B7"><terrain kind="hill"/></hex>
    <hex at="C7"><terrain kind="hill"/><unit side="axis" kind="infantry"/></hex>
    <hex at="E7"><terrain kind="road" edges="e ne sw"/></hex>
    <hex at="F7"><terrain kind="church"/><unit side="axis" kind="infantry"/></hex>
    <hex at="G7"><terrain kind="town"/><unit side="axis" kind="infantry"/></hex>
    <hex at="I7"><terrain kind="marsh"/></hex>
    <hex at="K7"><terrain kind="hill"/></hex>
    <hex at="L7">
      <terrain kind="lighthouse"/>
      <unit side="axis" kind="infantry"/>
      <label>The light</label>
    </hex>
    <hex at="a6"><terrain kind="bluff"/></hex>
    <hex at="b6">
      <terrain kind="bluff"/>
      <structure kind="bunker"/>
      <unit side="axis" kind="artillery"/>
    </hex>
    <hex at="c6"><terrain kind="bluff"/></hex>
    <hex at="d6"><terrain kind="road" edges="ne"/><marker kind="minefield" owner="axis"/></hex>
    <hex at="e6"><obstacle kind="sandbags"/><unit side="axis" kind="machine-gun-late"/></hex>
    <hex at="g6"><structure kind="field-bunker"/><unit side="axis" kind="infantry"/></hex>
    <hex at="h6"><marker kind="minefield" owner="axis"/></hex>
    <hex at="i6"><marker kind="minefield" owner="axis"/></hex>
    <hex at="j6"><terrain kind="bluff"/></hex>
    <hex at="k6">
      <terrain kind="bluff"/>
      <structure kind="bunker"/>
      <unit side="axis" kind="infantry"/>
    </hex>
    <hex at="l6"><terrain kind="bluff"/></hex>
    <hex at="B5"><obstacle kind="wire"/></hex>
    <hex at="C5"><obstacle kind="wire"/></hex>
    <hex at="E5"><obstacle kind="sea-wall" angle="180" owner="allies"/></hex>
    <hex at="F5"><obstacle kind="sea-wall" angle="180" owner="allies"/></hex>
    <hex at="G5"><obstacle kind="wire"/></hex>
    <hex at="H5"><obstacle kind="sea-wall" angle="180" owner="allies"/></hex>
    <hex at="I5"><obstacle kind="sea-wall" angle="180" owner="allies"/></hex>
    <hex at="K5"><obstacle kind="wire"/></hex>
    <hex at="L5"><obstacle kind="wire"/></hex>
    <hex at="b4"><obstacle kind="hedgehog"/></hex>
    <hex at="e4"><obstacle kind="hedgehog"/></hex>
    <hex at="h4"><obstacle kind="hedgehog"/></hex>
    <hex at="k4"><obstacle kind="hedgehog"/></hex>
    <hex at="D3"><obstacle kind="hedgehog"/></hex>
    <hex at="G3"><label>Amber Beach</label></hex>
    <hex at="J3"><obstacle kind="hedgehog"/></hex>
    <hex at="c2"><unit side="allies" kind="infantry"/></hex>
    <hex at="e2"><unit side="allies" kind="infantry"/></hex>
    <hex at="f2"><unit side="allies" kind="engineers" badge="british-engineers"/></hex>
    <hex at="g2"><unit side="allies" kind="armor"/></hex>
    <hex at="h2"><unit side="allies" kind="infantry"/></hex>
    <hex at="i2"><unit side="allies" kind="armor"/></hex>
    <hex at="j2"><unit side="allies" kind="infantry"/></hex>
    <hex at="k2"><unit side="allies" kind="special-forces" badge="royal-marines"/></hex>
    <hex at="A1"><unit side="allies" kind="destroyer"/></hex>
    <hex at="D1"><marker kind="landing-craft"/><unit side="allies" kind="assault-tank"/></hex>
    <hex at="F1"><marker kind="landing-craft"/><unit side="allies" kind="infantry"/></hex>
    <hex at="H1"><marker kind="landing-craft"/><unit side="allies" kind="infantry"/></hex>
    <hex at="I1"><marker kind="landing-craft"/><unit side="allies" kind="armor"/></hex>
    <hex at="L1"><marker kind="landing-craft"/><unit side="allies" kind="special-forces" badge="royal-marines"/></hex>
  </board>
  <victory>
    <objective for="allies" hexes="G7 F7 f8 g8" needed="2" hold="temporary"/>
    <objective for="allies" hexes="L7" hold="permanent"/>
    <objective for="allies" hexes="b6" hold="permanent"/>
  </victory>
  <rules>
    <rule name="commonwealth" side="allies"/>
    <rule name="smoke-screen" side="allies"/>
  </rules>
  <checklist>
    <ticked>They hold one more while they occupy two hexes of Sainte-Aude.</ticked>
    <ticked>The second wave is in landing craft.</ticked>
  </checklist>
  <playtest>
    <result date="2026-12-25" hash="762cd0cd7de62d38" allies="fast" axis="fast" seed="2026">
      <wins allies="514" axis="486" turns="21757"/>
    </result>
  </playtest>
</scenario>
