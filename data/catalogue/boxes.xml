<?xml version="1.0" encoding="UTF-8"?>
<!-- The boxes that pieces come in, what they hold, and the groups that pieces are listed under.
     docs/printing.md explains each property of a supply. -->
<catalogue>
  <box id="base" name="Base game"/>
  <box id="terrain-pack" name="Terrain Pack"/>
  <box id="eastern-front" name="Eastern Front"/>
  <box id="pacific" name="Pacific Theater"/>
  <box id="mediterranean" name="Mediterranean Theater"/>
  <box id="air-pack" name="Air Pack"/>
  <box id="winter-wars" name="Winter Wars"/>
  <box id="campaign-book" name="Campaign Book"/>
  <box id="equipment" name="Equipment Pack"/>
  <box id="battle-maps" name="Battle Maps"/>

  <!-- The rulebook gives only totals. A count that is not confirmed is the most that a scenario of the base
       game uses. Tiles have two faces, so not all of those can be on the board at once. -->
  <supply id="woods-tiles" name="Woods" box="base" count="20" kinds="woods"/>
  <supply id="hill-tiles" name="Hills" box="base" count="20" kinds="hill steep-hill bluff cliff impassable-hill"/>
  <supply id="town-tiles" name="Towns" box="base" count="6" kinds="town"/>
  <supply id="hedgerow-tiles" name="Hedgerows" box="base" count="12" kinds="hedgerow"/>
  <supply id="straight-rivers" name="Straight rivers" box="base" count="14" shape="straight"
          kinds="river wide-river fordable-river stream"/>
  <supply id="curved-rivers" name="Curved rivers" box="base" count="6" shape="curve"
          kinds="river wide-river fordable-river stream"/>
  <supply id="tiles" name="Base game tiles in all" box="base" count="44" confirmed="true"
          kinds="woods hill steep-hill bluff cliff impassable-hill town hedgerow
                 river wide-river fordable-river stream"/>
  <supply id="bunkers" name="Bunkers" box="base" count="4" kinds="bunker"/>
  <supply id="bridges" name="Bridges" box="base" count="2" kinds="bridge long-bridge"/>
  <supply id="bunkers-and-bridges" name="Bunkers and bridges in all" box="base" count="4" confirmed="true"
          kinds="bunker bridge long-bridge"/>
  <supply id="sandbag-pieces" name="Sandbags" box="base" count="6" kinds="sandbags sea-wall"/>
  <supply id="wire-pieces" name="Wire" box="base" count="10" kinds="wire"/>
  <supply id="hedgehogs" name="Hedgehogs" box="base" count="10" kinds="hedgehog"/>
  <supply id="obstacles" name="Obstacles in all" box="base" count="36" confirmed="true"
          kinds="sandbags sea-wall wire hedgehog"/>
  <supply id="medals" name="Medals on the map" box="base" of="medals" count="10" confirmed="true"/>
  <supply id="badges" name="Badges" box="base" of="badges" count="14" confirmed="true"/>
  <supply id="infantry-figures" name="Infantry figures" box="base" of="figures" type="infantry" count="42"
          confirmed="true"/>
  <supply id="armor-figures" name="Armor figures" box="base" of="figures" type="armor" count="24"
          confirmed="true"/>
  <supply id="artillery-figures" name="Artillery figures" box="base" of="figures" type="artillery" count="6"
          confirmed="true"/>

  <group id="growth" name="Ground and growth"/>
  <group id="heights" name="Heights"/>
  <group id="hollows" name="Hollows"/>
  <group id="water" name="Water"/>
  <group id="routes" name="Routes"/>
  <group id="buildings" name="Buildings"/>
  <group id="crossings" name="Crossings"/>
  <group id="defenses" name="Defenses"/>
  <group id="markers" name="Markers"/>
  <group id="foot" name="Infantry"/>
  <group id="weapons" name="Infantry weapons"/>
  <group id="vehicles" name="Armor and vehicles"/>
  <group id="guns" name="Guns"/>
  <group id="ships" name="Ships and trains"/>
</catalogue>
