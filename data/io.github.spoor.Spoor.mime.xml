<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spoor-level">
    <comment>Spoor level</comment>
    <comment xml:lang="de">Spoor-Level</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.spoor.Spoor"/>
    <glob pattern="*.spoor"/>
  </mime-type>
  <mime-type type="application/x-spoor-pack">
    <comment>Spoor level pack</comment>
    <comment xml:lang="de">Spoor-Levelpaket</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.spoor.Spoor"/>
    <glob pattern="*.spoorpack"/>
  </mime-type>
</mime-info>
