<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-sgf">
    <comment>Go game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
  </mime-type>
  <mime-type type="application/x-go-gib">
    <comment>Tygem game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.gib"/>
  </mime-type>
  <mime-type type="application/x-go-ngf">
    <comment>WBaduk game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ngf"/>
  </mime-type>
  <mime-type type="application/x-go-ugf">
    <comment>Pandanet game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ugf"/>
    <glob pattern="*.ugi"/>
  </mime-type>
</mime-info>
