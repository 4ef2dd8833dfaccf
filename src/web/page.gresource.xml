<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/spoor/Spoor/page">
    <file alias="page.css">page/page.css</file>
    <file alias="page.html">page/page.html</file>
    <file>messages.json</file>
    <file>page.js</file>
    <file>spoor.wasm</file>
  </gresource>
</gresources>
