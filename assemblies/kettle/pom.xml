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

  <artifactId>cached-lookup-kettle-zip</artifactId>
  <name>Cached Lookup: zip for Kettle</name>

  <properties>
    <host>kettle</host>
    <!-- As in spoon.sh. -->
    <argLine>-Xmx2g --add-opens java.base/java.net=ALL-UNNAMED --add-opens java.base/java.lang=ALL-UNNAMED --add-opens java.base/sun.net.www.protocol.jar=ALL-UNNAMED</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-ui-kettle</artifactId>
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
      <artifactId>cached-lookup-scenarios</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <dependenciesToScan>org.cachedlookup:cached-lookup-scenarios</dependenciesToScan>
          <jvm>${kettle.jvm}</jvm>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <workingDirectory>${project.build.directory}</workingDirectory>
          <systemPropertyVariables>
            <KETTLE_HOME>${project.build.directory}/home</KETTLE_HOME>
            <KETTLE_JNDI_ROOT>${project.build.testOutputDirectory}/simple-jndi</KETTLE_JNDI_ROOT>
            <pdi.home>${pdi.home}</pdi.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <jvm>${kettle.jvm}</jvm>
          <workingDirectory>${project.build.directory}</workingDirectory>
          <systemPropertyVariables>
            <KETTLE_HOME>${project.build.directory}/home</KETTLE_HOME>
            <h2.bindAddress>127.0.0.1</h2.bindAddress>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
