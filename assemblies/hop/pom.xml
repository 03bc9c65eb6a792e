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

  <artifactId>cached-lookup-hop-zip</artifactId>
  <name>Cached Lookup: zip for Hop</name>

  <properties>
    <host>hop</host>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-ui-hop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-hop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hop</groupId>
      <artifactId>hop-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hop</groupId>
      <artifactId>hop-core</artifactId>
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
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <argLine>-Xmx2g</argLine>
          <workingDirectory>${project.build.directory}</workingDirectory>
          <systemPropertyVariables>
            <examples>${project.basedir}/../../examples</examples>
            <HOP_CONFIG_FOLDER>${project.build.directory}</HOP_CONFIG_FOLDER>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
