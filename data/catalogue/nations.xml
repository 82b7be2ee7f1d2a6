<?xml version="1.0" encoding="UTF-8"?>
<!-- Nations. docs/catalogue.md explains each property. -->
<catalogue>
  <nation id="united-states" name="United States" side="allies">
    <m44 country="US" army="us" medal="medal1"/>
  </nation>
  <nation id="britain" name="Britain" side="allies">
    <m44 country="GB" army="brit" medal="medal4"/>
  </nation>
  <nation id="soviet-union" name="Soviet Union" side="allies">
    <m44 country="RU" army="ru" medal="medal6"/>
  </nation>
  <nation id="canada" name="Canada" side="allies">
    <m44 country="CA"/>
  </nation>
  <nation id="france" name="France" side="allies">
    <m44 country="FR"/>
  </nation>
  <nation id="poland" name="Poland" side="allies">
    <m44 country="PL"/>
  </nation>
  <nation id="netherlands" name="Netherlands" side="allies">
    <m44 country="NL"/>
  </nation>
  <nation id="australia" name="Australia" side="allies">
    <m44 country="AU"/>
  </nation>
  <nation id="new-zealand" name="New Zealand" side="allies">
    <m44 country="NZ"/>
  </nation>
  <nation id="china" name="China" side="allies">
    <m44 country="CN"/>
  </nation>
  <nation id="germany" name="Germany" side="axis">
    <m44 country="DE" army="ger" medal="medal2"/>
  </nation>
  <nation id="japan" name="Japan" side="axis" holds-caves="true">
    <m44 country="JP" army="jp" medal="medal7"/>
  </nation>
  <nation id="italy" name="Italy" side="axis">
    <m44 country="IT" medal="medal5"/>
  </nation>
  <nation id="finland" name="Finland" side="axis">
    <m44 country="FI"/>
  </nation>
  <nation id="romania" name="Romania" side="axis">
    <m44 country="RO"/>
  </nation>
  <nation id="slovakia" name="Slovakia" side="axis">
    <m44 country="SK"/>
  </nation>
</catalogue>
