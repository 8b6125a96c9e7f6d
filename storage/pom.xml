<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.puzzlemill</groupId>
    <artifactId>puzzlemill</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>puzzlemill-storage</artifactId>
  <description>Reads and writes shared folders and S3.</description>

  <dependencies>
    <dependency>
      <groupId>org.puzzlemill</groupId>
      <artifactId>puzzlemill-formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>s3</artifactId>
    </dependency>
    <!-- For roles, as a Kubernetes service account has them. -->
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>sts</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>apache5-client</artifactId>
    </dependency>
  </dependencies>
</project>
