<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-curvewise">
    <comment>Curvewise project</comment>
    <comment xml:lang="ja">Curvewise プロジェクト</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.curvewise"/>
  </mime-type>
</mime-info>
