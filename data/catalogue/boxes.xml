<?xml version="1.0" encoding="UTF-8"?>
<!-- The boxes that pieces come in, and the groups that they are listed under. -->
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
