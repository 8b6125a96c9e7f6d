<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.puzzlemill</groupId>
    <artifactId>puzzlemill</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>puzzlemill-aggregator</artifactId>
  <description>The store, its statistics, the API and the dashboard.</description>

  <dependencies>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-splits</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <!-- Dashboard.java names this version, too. -->
    <!-- CVE-2026-22028 is in 10.26.5 to 10.28.1, apart from 10.26.10 and 10.27.3, which are no WebJars. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>preact</artifactId>
      <version>10.26.4</version>
    </dependency>
  </dependencies>
</project>
