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

  <artifactId>cached-lookup-kettle</artifactId>
  <name>Cached Lookup: Kettle steps</name>

  <properties>
    <injection.package>org.pentaho.di.core.injection</injection.package>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.cachedlookup</groupId>
      <artifactId>cached-lookup-pdi</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../shared/messages</directory>
        <targetPath>org/cachedlookup/kettle/messages</targetPath>
      </resource>
      <resource>
        <directory>../shared/icons</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>templating-maven-plugin</artifactId>
      </plugin>
      <!-- PDI 11 changed a few signatures. The installation decides which source folder has them. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <condition property="pdi.api" value="11" else="9">
                  <resourcecount count="0">
                    <fileset dir="${pdi.home}/lib" includes="kettle-engine-9.*.jar kettle-engine-10.*.jar"/>
                  </resourcecount>
                </condition>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>src/main/java-pdi-${pdi.api}</sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
