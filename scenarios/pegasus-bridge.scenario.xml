<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1">
  <about date="1944-06-06" front="western" author="Sandtable"/>
  <briefing xml:lang="en">
    <title>Pegasus Bridge</title>
    <subtitle>Normandy, the first minutes of D-Day</subtitle>
    <history>North of Caen, one road crosses the Caen Canal at Bénouville and, a few hundred meters further east, the River Orne. The British airborne troops who were to guard the eastern flank of the invasion would land beyond both, and those two bridges were their link with the beaches.

Shortly after midnight on 6 June 1944, gliders brought in Major John Howard’s company of the Oxfordshire and Buckinghamshire Light Infantry, with a party of Royal Engineers. Three came down beside the canal bridge and two within reach of the river bridge; the sixth landed far to the east. The guards were taken by surprise, and within minutes both bridges had been captured intact. The canal bridge was later named after the winged horse on the airborne troops’ badge, and the river bridge after their gliders.</history>
    <orders>Allies: take 6 command cards. You move first. Get through the wire and onto the bridges before the garrison is awake.

Axis: take 2 command cards. Hold the sandbags at the ends of the bridges, and bring up the men from the villages as your hand grows.</orders>
    <victory>4 medals.

Each enemy unit that is eliminated is worth one medal. Each bridge is worth one medal to the Allies for as long as one of their units stands on it.</victory>
    <rules>The garrison is caught off guard. At the end of each of its first two turns the Axis draws two command cards instead of one, so that its hand grows from 2 cards to 4.

The canal is played as a river: it can be crossed only by its bridge.</rules>
    <source>An introductory scenario for infantry alone. The map is drawn for play: it is not to scale, and neither the woods nor the number and places of the units are historical.</source>
  </briefing>
  <side name="axis" edge="top" nation="germany" cards="2" medals="4"/>
  <side name="allies" edge="bottom" nation="britain" cards="6" medals="4" first="true"/>
  <board columns="13" rows="9" face="countryside" flank-lines="d i">
    <hex at="B9"><terrain kind="town"/><label>Le Port</label></hex>
    <hex at="E9"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="H9"><terrain kind="woods"/></hex>
    <hex at="K9"><terrain kind="river" edges="nw se"/></hex>
    <hex at="b8"><unit side="axis" kind="infantry"/></hex>
    <hex at="d8"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="h8"><terrain kind="woods"/></hex>
    <hex at="k8"><terrain kind="river" edges="nw sw"/></hex>
    <hex at="l8"><terrain kind="woods"/></hex>
    <hex at="B7"><terrain kind="town"/></hex>
    <hex at="D7"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="F7"><terrain kind="woods"/></hex>
    <hex at="G7"><terrain kind="woods"/><unit side="axis" kind="infantry"/></hex>
    <hex at="K7"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="L7"><unit side="axis" kind="infantry"/></hex>
    <hex at="M7"><terrain kind="town"/><label>Ranville</label></hex>
    <hex at="a6"><terrain kind="town"/><label>Bénouville</label></hex>
    <hex at="b6"><terrain kind="town"/><unit side="axis" kind="infantry"/></hex>
    <hex at="c6">
      <terrain kind="river" edges="ne sw"/>
      <structure kind="bridge" angle="120"/>
      <label>Pegasus Bridge</label>
    </hex>
    <hex at="d6"><obstacle kind="sandbags"/><unit side="axis" kind="infantry"/></hex>
    <hex at="e6"><obstacle kind="wire"/></hex>
    <hex at="f6"><terrain kind="woods"/></hex>
    <hex at="i6"><obstacle kind="sandbags"/><unit side="axis" kind="infantry"/></hex>
    <hex at="j6">
      <terrain kind="river" edges="ne se"/>
      <structure kind="bridge" angle="90"/>
      <label>Horsa Bridge</label>
    </hex>
    <hex at="l6"><terrain kind="town"/><unit side="axis" kind="infantry"/></hex>
    <hex at="C5"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="D5"><obstacle kind="wire"/></hex>
    <hex at="E5"><obstacle kind="wire"/></hex>
    <hex at="I5"><obstacle kind="wire"/></hex>
    <hex at="J5"><obstacle kind="wire"/></hex>
    <hex at="K5"><terrain kind="river" edges="nw se"/></hex>
    <hex at="M5"><terrain kind="town"/></hex>
    <hex at="a4"><terrain kind="woods"/></hex>
    <hex at="b4"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="g4"><terrain kind="woods"/></hex>
    <hex at="k4"><terrain kind="river" edges="nw sw"/></hex>
    <hex at="A3"><terrain kind="woods"/></hex>
    <hex at="B3"><terrain kind="river" edges="ne sw"/><label>Caen Canal</label></hex>
    <hex at="C3"><unit side="allies" kind="infantry"/></hex>
    <hex at="D3"><unit side="allies" kind="infantry"/></hex>
    <hex at="E3"><unit side="allies" kind="infantry"/></hex>
    <hex at="I3"><unit side="allies" kind="infantry"/></hex>
    <hex at="J3"><unit side="allies" kind="infantry"/></hex>
    <hex at="K3"><terrain kind="river" edges="ne se"/><label>River Orne</label></hex>
    <hex at="M3"><terrain kind="woods"/></hex>
    <hex at="a2"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="c2"><unit side="allies" kind="infantry"/></hex>
    <hex at="e2"><unit side="allies" kind="infantry"/></hex>
    <hex at="i2"><unit side="allies" kind="infantry"/></hex>
    <hex at="k2"><terrain kind="river" edges="nw se"/></hex>
    <hex at="l2"><terrain kind="woods"/></hex>
    <hex at="A1"><terrain kind="river" edges="ne sw"/></hex>
    <hex at="B1"><terrain kind="woods"/></hex>
    <hex at="D1"><label>Landing zone X</label></hex>
    <hex at="G1"><terrain kind="woods"/></hex>
    <hex at="J1"><label>Landing zone Y</label></hex>
    <hex at="L1"><terrain kind="river" edges="nw se"/></hex>
    <hex at="M1"><terrain kind="woods"/></hex>
  </board>
  <victory>
    <objective for="allies" hexes="c6" hold="temporary"/>
    <objective for="allies" hexes="j6" hold="temporary"/>
  </victory>
  <rules>
    <rule name="growing-hand" side="axis" cards="4"/>
  </rules>
  <checklist>
    <ticked>The garrison is caught off guard.</ticked>
    <ticked>The canal is played as a river: it can be crossed only by its bridge.</ticked>
  </checklist>
  <playtest>
    <locks cards="true" medals="true" first="true"/>
    <result date="2026-12-25" hash="2c8a788ec2a40eb5" allies="fast" axis="fast" seed="2026">
      <wins allies="516" axis="484" turns="27989"/>
    </result>
  </playtest>
</scenario>
