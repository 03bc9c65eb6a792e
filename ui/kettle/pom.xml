<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.cachedlookup</groupId>
    <artifactId>cached-lookup</artifactId>
    <version>1.0.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>cached-lookup-ui-kettle</artifactId>
  <name>Cached Lookup: dialogs in Spoon</name>

  <dependencies>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-ui-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-kettle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-pdi</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-ui-common</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <dependenciesToScan>org.cachedlookup:cached-lookup-ui-common</dependenciesToScan>
          <includes>
            <include>**/hosted/*Test.*</include>
          </includes>
          <jvm>${kettle.jvm}</jvm>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <workingDirectory>${project.build.directory}</workingDirectory>
          <!-- As in spoon.sh. -->
          <argLine>--add-opens java.base/java.net=ALL-UNNAMED --add-opens java.base/java.lang=ALL-UNNAMED --add-opens java.base/sun.net.www.protocol.jar=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <KETTLE_HOME>${project.build.directory}/home</KETTLE_HOME>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
