<?xml version="1.0" encoding="UTF-8"?>
<!-- A folder to unzip into the host's plugins/. Both hosts scan the jar at its top and load lib/. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>plugin</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>cached-lookup</baseDirectory>
  <files>
    <file>
      <source>${project.basedir}/../../LICENSE</source>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.cachedlookup:cached-lookup-${host}</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.cachedlookup:*</include>
        <include>com.github.ben-manes.caffeine:caffeine</include>
      </includes>
      <excludes>
        <exclude>org.cachedlookup:cached-lookup-${host}</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
