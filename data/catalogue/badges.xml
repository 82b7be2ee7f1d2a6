<?xml version="1.0" encoding="UTF-8"?>
<!-- Badges, drawn as emblems of our own. The names of those that select no kind of unit are model-labelled
     from descriptions of the originals. -->
<catalogue>
  <badge id="airborne" name="Airborne">
    <look sprite="badges/airborne" color="#2a62a8"/>
    <m44 name="badge1"/>
  </badge>
  <badge id="rangers" name="Rangers">
    <look sprite="badges/rangers" color="#b8640f"/>
    <m44 name="badge2"/>
  </badge>
  <badge id="resistance" name="Resistance">
    <look sprite="badges/resistance" color="#4a2f6b"/>
    <m44 name="badge3"/>
  </badge>
  <badge id="elite" name="Elite">
    <look sprite="badges/elite" color="#9c2f28"/>
    <m44 name="badge4"/>
  </badge>
  <badge id="big-gun" name="Big gun">
    <look sprite="badges/big-gun" color="#9c2f28"/>
    <m44 name="badge5"/>
  </badge>
  <badge id="engineers" name="Engineers">
    <look sprite="badges/engineers" color="#a8501a"/>
    <m44 name="badge12"/>
  </badge>
  <badge id="german-engineers" name="German engineers">
    <look sprite="badges/german-engineers" color="#454f5c"/>
    <m44 name="badge6"/>
  </badge>
  <badge id="italian-engineers" name="Italian engineers">
    <look sprite="badges/italian-engineers" color="#2f6b3a"/>
    <m44 name="badge7"/>
  </badge>
  <badge id="british-engineers" name="British engineers">
    <look sprite="badges/british-engineers" color="#23386b"/>
    <m44 name="badge8"/>
  </badge>
  <badge id="soviet-engineers" name="Soviet engineers">
    <look sprite="badges/soviet-engineers" color="#9c2f28"/>
    <m44 name="badge28"/>
  </badge>
  <badge id="japanese-engineers" name="Japanese engineers">
    <look sprite="badges/japanese-engineers" color="#6b2f5b"/>
    <m44 name="badge31"/>
  </badge>
  <badge id="screaming-eagles" name="101st Airborne">
    <look sprite="badges/screaming-eagles" color="#454f5c"/>
    <m44 name="badge9"/>
  </badge>
  <badge id="africa-corps" name="Africa Corps">
    <look sprite="badges/africa-corps" color="#a8501a"/>
    <m44 name="badge10"/>
  </badge>
  <badge id="german-army" name="German army">
    <look sprite="badges/german-army" color="#454f5c"/>
    <m44 name="badge13"/>
  </badge>
  <badge id="new-zealand" name="New Zealand">
    <look sprite="badges/new-zealand" color="#26302c"/>
    <m44 name="badge14"/>
  </badge>
  <badge id="gurkhas" name="Gurkhas">
    <look sprite="badges/gurkhas" color="#2f6b3a"/>
    <m44 name="badge15"/>
  </badge>
  <badge id="australia" name="Australia">
    <look sprite="badges/australia" color="#7a5226"/>
    <m44 name="badge16"/>
  </badge>
  <badge id="china" name="China">
    <look sprite="badges/china" color="#2a62a8"/>
    <m44 name="badge17"/>
  </badge>
  <badge id="italian-elite" name="Italian elite">
    <look sprite="badges/italian-elite" color="#6b2f5b"/>
    <m44 name="badge18"/>
  </badge>
  <badge id="volunteers" name="International Brigades">
    <look sprite="badges/volunteers" color="#9c2f28"/>
    <m44 name="badge19"/>
  </badge>
  <badge id="partisans" name="Partisans">
    <look sprite="badges/partisans" color="#5c6424"/>
    <m44 name="badge20"/>
  </badge>
  <badge id="poland" name="Poland">
    <look sprite="badges/poland" color="#9c2f28"/>
    <m44 name="badge21"/>
  </badge>
  <badge id="france" name="French forces">
    <look sprite="badges/france" color="#2a62a8"/>
    <m44 name="badge22"/>
  </badge>
  <badge id="raiders" name="Special Air Service">
    <look sprite="badges/raiders" color="#23386b"/>
    <m44 name="badge23"/>
  </badge>
  <badge id="royal-marines" name="Royal Marines">
    <look sprite="badges/royal-marines" color="#23386b"/>
    <m44 name="badge24"/>
  </badge>
  <badge id="guards" name="Soviet Guards">
    <look sprite="badges/guards" color="#9c2f28"/>
    <m44 name="badge25"/>
  </badge>
  <badge id="sniper" name="Sniper">
    <look sprite="badges/sniper" color="#5c6424"/>
    <m44 name="badge26"/>
  </badge>
  <badge id="soviet-sniper" name="Soviet sniper">
    <look sprite="badges/soviet-sniper" color="#9c2f28"/>
    <m44 name="badge27"/>
  </badge>
  <badge id="cavalry" name="Cavalry">
    <look sprite="badges/cavalry" color="#7a5226"/>
    <m44 name="badge29"/>
  </badge>
  <badge id="ski" name="Ski troops">
    <look sprite="badges/ski" color="#2a62a8"/>
    <m44 name="badge30"/>
  </badge>
  <badge id="marines" name="US Marines">
    <look sprite="badges/marines" color="#1f6f73"/>
    <m44 name="badge32"/>
  </badge>
  <badge id="flame" name="Flame thrower">
    <look sprite="badges/flame" color="#a8501a"/>
    <m44 name="badge33"/>
  </badge>
  <badge id="japanese-elite" name="Japanese elite">
    <look sprite="badges/japanese-elite" color="#9c2f28"/>
    <m44 name="badge34"/>
  </badge>
  <badge id="mobile-artillery" name="Mobile artillery">
    <look sprite="badges/mobile-artillery" color="#2f6b3a"/>
    <m44 name="badge35"/>
  </badge>
  <badge id="desert-army" name="Desert army">
    <look sprite="badges/desert-army" color="#7a5226"/>
    <m44 name="badge36"/>
  </badge>
  <badge id="anti-tank" name="Anti-tank weapon">
    <look sprite="badges/anti-tank" color="#5c6424"/>
    <m44 name="badge37"/>
  </badge>
  <badge id="italian-army" name="Italian army" nation="italy">
    <look sprite="badges/italian-army" color="#2f6b3a"/>
    <m44 name="badge38"/>
  </badge>
  <badge id="field-cross" name="Field cross">
    <look sprite="badges/field-cross" color="#454f5c"/>
    <m44 name="badge39"/>
  </badge>
  <badge id="brandenburgers" name="Brandenburgers">
    <look sprite="badges/brandenburgers" color="#26302c"/>
    <m44 name="badge40"/>
  </badge>
  <badge id="mortar" name="Mortar">
    <look sprite="badges/mortar" color="#a8501a"/>
    <m44 name="badge41"/>
  </badge>
  <badge id="half-track" name="Half-track">
    <look sprite="badges/half-track" color="#7a5226"/>
    <m44 name="badge42"/>
  </badge>
  <badge id="patrol-car" name="Patrol car">
    <look sprite="badges/patrol-car" color="#1f6f73"/>
    <m44 name="badge43"/>
  </badge>
  <badge id="tank-destroyer" name="Tank destroyer">
    <look sprite="badges/tank-destroyer" color="#6b2f5b"/>
    <m44 name="badge44"/>
  </badge>
  <badge id="machine-gun" name="Machine gun">
    <look sprite="badges/machine-gun" color="#454f5c"/>
    <m44 name="badge45"/>
  </badge>
  <badge id="heavy-gun" name="Heavy anti-tank gun">
    <look sprite="badges/heavy-gun" color="#23386b"/>
    <m44 name="badge46"/>
  </badge>
  <badge id="parachute" name="Parachute regiment">
    <look sprite="badges/parachute" color="#7a2238"/>
    <m44 name="badge47"/>
  </badge>
  <badge id="circle" name="Circle">
    <look sprite="badges/circle" color="#1f6f73"/>
    <m44 name="badge48"/>
  </badge>
  <badge id="triangle" name="Triangle">
    <look sprite="badges/triangle" color="#a8501a"/>
    <m44 name="badge49"/>
  </badge>
  <badge id="square" name="Square">
    <look sprite="badges/square" color="#6b2f5b"/>
    <m44 name="badge50"/>
  </badge>
</catalogue>
