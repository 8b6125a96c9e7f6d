<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.puzzlemill</groupId>
    <artifactId>puzzlemill</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>puzzlemill-cli</artifactId>
  <description>The commands and the distribution.</description>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-ingest</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-worker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-aggregator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-broker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>org.puzzlemill.cli.Main</mainClass>
              <addClasspath>true</addClasspath>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <!-- Lets the solver load the Vector API when a job turns out to be long. -->
              <Add-Exports>java.base/jdk.internal.module</Add-Exports>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
        <executions>
          <!-- The system tests call commands with the helpers of these tests. -->
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <excludes>
                <exclude>**/*Test.class</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <configuration>
          <descriptors>
            <descriptor>src/dist/assembly.xml</descriptor>
          </descriptors>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>dist</finalName>
              <formats>dir</formats>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The launcher, which builds with -Dquick, needs only the folder, without the list of licences. -->
    <profile>
      <id>archives</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <license-plugin.version>2.7.1</license-plugin.version>
        <!-- The blanks in the standard MIT and BSD texts. -->
        <copyright.years>[year]</copyright.years>
        <copyright.holder>[copyright holder]</copyright.holder>
        <organizationName>copyright holder</organizationName>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>${license-plugin.version}</version>
            <executions>
              <execution>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/licences</outputDirectory>
                  <excludedScopes>test</excludedScopes>
                  <excludedGroups>org.puzzlemill</excludedGroups>
                  <sortArtifactByName>true</sortArtifactByName>
                  <failOnMissing>true</failOnMissing>
                  <!-- Else the list is kept while this file is unchanged, whatever the modules need. -->
                  <force>true</force>
                  <!-- Each licence gets its SPDX id, which names its standard text. -->
                  <licenseMerges>
                    <merge>Apache-2.0|Apache 2.0 License|Apache License 2.0|Apache License, Version 2.0|The Apache License, Version 2.0|The Apache Software License, Version 2.0|The Apache Software License, version 2.0</merge>
                    <merge>BSD-2-Clause|BSD 2-Clause License|The BSD 2-Clause License</merge>
                    <merge>BSD-3-Clause|Go License</merge>
                    <merge>EPL-1.0|Eclipse Public License 1.0|Eclipse Public License - v 1.0</merge>
                    <merge>EPL-2.0|Eclipse Public License - v 2.0</merge>
                    <merge>LGPL-2.1|GNU Lesser GPL 2.1</merge>
                    <merge>MIT|MIT License|The MIT License</merge>
                  </licenseMerges>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- The licence plugin's own jar has the standard texts, so the build needs only Maven Central. -->
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <id>standard-licences</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/standard-licences</outputDirectory>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.codehaus.mojo</groupId>
                      <artifactId>license-maven-plugin</artifactId>
                      <version>${license-plugin.version}</version>
                      <includes>META-INF/licenses/*/license.txt*</includes>
                      <fileMappers>
                        <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper"><pattern>.*/apache_v2/.*</pattern><replacement>Apache-2.0.txt</replacement></mapper>
                        <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper"><pattern>.*/bsd_2/.*</pattern><replacement>BSD-2-Clause.txt</replacement></mapper>
                        <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper"><pattern>.*/bsd_3/.*</pattern><replacement>BSD-3-Clause.txt</replacement></mapper>
                        <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper"><pattern>.*/epl_v1/.*</pattern><replacement>EPL-1.0.txt</replacement></mapper>
                        <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper"><pattern>.*/lgpl_v2_1/.*</pattern><replacement>LGPL-2.1.txt</replacement></mapper>
                        <mapper implementation="org.codehaus.plexus.components.io.filemappers.RegExpFileMapper"><pattern>.*/mit/.*</pattern><replacement>MIT.txt</replacement></mapper>
                      </fileMappers>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>archives</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>puzzlemill-${project.version}</finalName>
                  <formats>tar.gz,zip</formats>
                  <recompressZippedFiles>false</recompressZippedFiles>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
