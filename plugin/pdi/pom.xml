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

  <artifactId>cached-lookup-pdi</artifactId>
  <name>Cached Lookup: class path of the PDI installation</name>
  <description>
    Kettle's jars are not on Maven Central. This jar holds only a Class-Path that names those of an
    installation, so that a PDI of any version is one provided dependency.
  </description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <fail message="${pdi.home} is not a PDI installation: it has no lib/kettle-engine*.jar. Point PDI_HOME at the folder that holds spoon.sh.">
                  <condition>
                    <resourcecount count="0">
                      <fileset dir="${pdi.home}" includes="lib/kettle-engine*.jar" erroronmissingdir="false"/>
                    </resourcecount>
                  </condition>
                </fail>
                <condition property="swt" value="win64">
                  <os family="windows"/>
                </condition>
                <condition property="swt" value="osx64" else="linux/x86_64">
                  <os family="mac"/>
                </condition>
                <mkdir dir="${project.build.directory}"/>
                <manifestclasspath property="jars" jarfile="${project.build.directory}/pdi.jar" maxParentLevels="99">
                  <classpath>
                    <pathelement location="${pdi.home}/classes"/>
                    <fileset dir="${pdi.home}" includes="lib/*.jar libswt/${swt}/swt.jar"/>
                  </classpath>
                </manifestclasspath>
                <manifest file="${project.build.directory}/MANIFEST.MF">
                  <attribute name="Class-Path" value="${jars}"/>
                </manifest>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <!-- Early, because only a jar's Class-Path is followed, and "mvn test" packages nothing. -->
          <execution>
            <id>default-jar</id>
            <phase>compile</phase>
            <configuration>
              <archive>
                <manifestFile>${project.build.directory}/MANIFEST.MF</manifestFile>
              </archive>
              <forceCreation>true</forceCreation>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
