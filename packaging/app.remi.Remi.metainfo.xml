<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.remi.Remi</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Remi</name>
  <summary>The score keeper for a real card table</summary>
  <summary xml:lang="nb">Fører poengene ved kortbordet</summary>
  <summary xml:lang="ro">Ține scorul la masa de cărți</summary>
  <description>
    <p>You play rummy with real cards, and Remi replaces the pen and paper. It scores Remi 500, with chips and tournaments, and Norwegian Remi, and it keeps every game. It needs no account and no internet.</p>
    <p xml:lang="nb">Dere spiller remi med ekte kort, og Remi erstatter penn og papir. Den fører Remi 500, med sjetonger og turneringer, og norsk remi, og tar vare på alle spill. Den trenger verken konto eller internett.</p>
    <p xml:lang="ro">Jucați remi cu cărți adevărate, iar Remi înlocuiește pixul și hârtia. Ține scorul la Remi 500, cu fise și turnee, și la remi norvegian, și păstrează fiecare joc. Nu are nevoie de cont sau de internet.</p>
  </description>
  <launchable type="desktop-id">app.remi.Remi.desktop</launchable>
  <provides>
    <binary>remi</binary>
    <binary>remi-cli</binary>
  </provides>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
