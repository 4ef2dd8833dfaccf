<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/spoor/Spoor/brains">
    <file>eye-ambusher.json</file>
    <file>eye-chaser.json</file>
    <file>eye-flanker.json</file>
    <file>eye-random.json</file>
    <file>eye-shy.json</file>
    <file>eye-smart.json</file>
    <file>guardian.json</file>
    <file>seeker.json</file>
    <file>sentry.json</file>
    <file>spider-chaser.json</file>
    <file>spider-shy.json</file>
    <file>spider-sneaky.json</file>
    <file>spider-stalker.json</file>
    <file>spider.json</file>
  </gresource>
</gresources>
