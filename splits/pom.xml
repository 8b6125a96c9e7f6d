<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.puzzlemill</groupId>
    <artifactId>puzzlemill</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>puzzlemill-splits</artifactId>
  <description>Cuts a corpus into splits, and turns a split into parts.</description>

  <dependencies>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-storage</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
