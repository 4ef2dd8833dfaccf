<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/spoor/Spoor/packs">
    <file compressed="true">labyrinth.spoorpack</file>
    <file compressed="true">mine.spoorpack</file>
    <file compressed="true">arcade.spoorpack</file>
    <file compressed="true">playground.spoorpack</file>
    <file compressed="true">loom.spoorpack</file>
    <file compressed="true">heist.spoorpack</file>
    <file compressed="true">haunt.spoorpack</file>
  </gresource>
</gresources>
