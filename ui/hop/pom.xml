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

  <artifactId>cached-lookup-ui-hop</artifactId>
  <name>Cached Lookup: dialogs in Hop</name>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-ui-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-hop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hop</groupId>
      <artifactId>hop-ui</artifactId>
      <version>${hop.version}</version>
      <scope>provided</scope>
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
      <artifactId>cached-lookup-ui-common</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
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
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <workingDirectory>${project.build.directory}</workingDirectory>
          <systemPropertyVariables>
            <HOP_CONFIG_FOLDER>${project.build.directory}/config</HOP_CONFIG_FOLDER>
            <HOP_AUDIT_FOLDER>${project.build.directory}/audit</HOP_AUDIT_FOLDER>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
