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
</mime-info>
