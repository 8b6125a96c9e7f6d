package org.puzzlemill.system.distribution;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.ingest.Ingest;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;
import org.yaml.snakeyaml.Yaml;

/**
 * Starts the services with the arguments and environment that the files of {@code deploy} give.
 * Only what a container would supply is replaced: host names, ports, the volume, and a second and
 * third broker.
 */
@Tag("long")
class DeployFilesIT {
  private static final List<String> SERVICES = List.of("ingest", "worker", "aggregator");
  private static final String TOKEN = "from-the-secret";

  @TempDir Path folder;

  private record Container(List<String> arguments, Map<String, String> environment) {}

  private String output(Object... command) {
    Cli.Exit exit =
        new Launched(folder, Map.of("PUZZLEMILL_TOKEN", TOKEN), Cli.words(command)).exit();
    assertThat(exit.status()).as(exit.err()).isZero();
    return exit.out();
  }

  private static Map<String, String> texts(JsonObject object) {
    return object.stream()
        .filter(entry -> entry.getValue() != null)
        .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().toString()));
  }

  private JsonObject composeServices() {
    Path file = Cli.ROOT.resolve("deploy/compose.yaml");
    return new JsonObject(
            output(Cli.program("docker-compose"), "-f", file, "config", "--format", "json"))
        .getJsonObject("services");
  }

  private List<JsonObject> manifests() {
    List<JsonObject> objects = new ArrayList<>();
    new Yaml()
        .loadAll(output(Cli.program("kustomize"), "build", Cli.ROOT.resolve("deploy/kubernetes")))
        .forEach(document -> objects.add(JsonObject.mapFrom(document)));
    return objects;
  }

  private JsonObject workload(String name) {
    return manifests().stream()
        .filter(object -> object.getString("kind").matches("Deployment|StatefulSet"))
        .filter(object -> object.getJsonObject("metadata").getString("name").equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static JsonObject podOf(JsonObject workload) {
    return workload.getJsonObject("spec").getJsonObject("template").getJsonObject("spec");
  }

  private static JsonObject containerOf(JsonObject workload) {
    return podOf(workload).getJsonArray("containers").getJsonObject(0);
  }

  @Test
  void composeBuildsTheImageOnceAndPullsItFromNowhere() {
    JsonObject services = composeServices();

    assertThat(SERVICES)
        .filteredOn(name -> services.getJsonObject(name).containsKey("build"))
        .containsExactly("ingest");
    for (String name : List.of("worker", "aggregator")) {
      assertThat(services.getJsonObject(name).getString("pull_policy")).isEqualTo("never");
      assertThat(services.getJsonObject(name).getJsonObject("depends_on").fieldNames())
          .contains("ingest");
    }
  }

  @Test
  void everyFileNamesTheImageAfterThisVersion() throws IOException {
    String image = output(Cli.SCRIPT, "--version").strip().replace(' ', ':');
    JsonObject services = composeServices();

    assertThat(Files.readString(Cli.ROOT.resolve("deploy/Dockerfile")))
        .contains(" -t " + image + " ");
    assertThat(SERVICES)
        .map(name -> services.getJsonObject(name).getString("image"))
        .containsOnly(image);
    assertThat(manifests())
        .filteredOn(object -> object.getString("kind").matches("Deployment|StatefulSet"))
        .map(workload -> containerOf(workload).getString("image"))
        .containsExactly(image, image, image);
  }

  @Test
  void everyServiceOfComposeSeesTheLocationThatItAllows() {
    JsonObject services = composeServices();
    for (String name : SERVICES) {
      JsonObject service = services.getJsonObject(name);
      assertThat(service.getJsonArray("volumes"))
          .map(volume -> ((JsonObject) volume).getString("target"))
          .contains(service.getJsonObject("environment").getString("PUZZLEMILL_ALLOW_LOCATION"));
    }
  }

  @Test
  void composeNamesTheKafkaThatTheTestsRun() {
    assertThat(composeServices().getJsonObject("kafka").getString("image"))
        .isEqualTo(Deployment.KAFKA_IMAGE);
  }

  /** The profile's output is checked in {@link DistributionIT}. */
  @Test
  void theImageIsBuiltWithTheArchivesLicences() throws IOException {
    assertThat(Files.readAllLines(Cli.ROOT.resolve("deploy/Dockerfile")))
        .filteredOn(line -> line.startsWith("RUN mvn "))
        .singleElement()
        .asString()
        .contains(" -Parchives ");
  }

  @Test
  void ingestsPodRequestsRoomForTheLargestUpload() {
    String room =
        containerOf(workload("ingest"))
            .getJsonObject("resources")
            .getJsonObject("requests")
            .getString("ephemeral-storage");

    assertThat(room).endsWith("Gi");
    assertThat(Long.parseLong(room.replace("Gi", "")) << 10)
        .isGreaterThan(Options.NONE.get(Ingest.MAX_UPLOAD));
  }

  @Test
  void mountingTheVolumeDoesNotOpenTheStoreToItsGroup() {
    assertThat(
            podOf(workload("aggregator"))
                .getJsonObject("securityContext")
                .getString("fsGroupChangePolicy"))
        .isEqualTo("OnRootMismatch");
  }

  @Test
  void theManifestsMakeTheirNamespaceFirst() {
    List<JsonObject> objects = manifests();

    assertThat(objects.get(0).getString("kind")).isEqualTo("Namespace");
    assertThat(objects.subList(1, objects.size()))
        .map(object -> object.getJsonObject("metadata").getString("namespace"))
        .containsOnly(objects.get(0).getJsonObject("metadata").getString("name"));
  }

  @Test
  void theComposeFilesServicesWorkTogether() throws IOException {
    JsonObject services = composeServices();

    classifyOn(
        name ->
            new Container(
                Cli.words(services.getJsonObject(name).getJsonArray("command").getList()),
                texts(services.getJsonObject(name).getJsonObject("environment"))));
  }

  @Test
  void theKubernetesManifestsServicesWorkTogether() throws IOException {
    Map<String, JsonObject> objects =
        manifests().stream()
            .filter(object -> !object.getString("kind").matches("Service|ScaledObject"))
            .collect(
                toMap(
                    object -> object.getJsonObject("metadata").getString("name"),
                    object -> object));

    classifyOn(
        name -> {
          JsonObject container = containerOf(objects.get(name));
          Map<String, String> environment =
              texts(
                  objects
                      .get(
                          container
                              .getJsonArray("envFrom")
                              .getJsonObject(0)
                              .getJsonObject("configMapRef")
                              .getString("name"))
                      .getJsonObject("data"));
          environment.put("PUZZLEMILL_TOKEN", TOKEN);
          assertThat(container.fieldNames())
              .contains("readinessProbe", "livenessProbe", "resources");
          return new Container(Cli.words(container.getJsonArray("args").getList()), environment);
        });
  }

  private void classifyOn(Function<String, Container> containers) throws IOException {
    Map<String, Integer> ports =
        SERVICES.stream().collect(toMap(name -> name, name -> Deployment.freePort()));
    List<Launched> started = new ArrayList<>();
    try (Deployment deployment = new Deployment(folder)) {
      deployment.start("broker");
      for (String name : SERVICES) {
        UnaryOperator<String> here =
            text ->
                text.replaceFirst("^kafka[\\w.]*:9092$", "127.0.0.1:" + deployment.brokerPort)
                    .replace("//ingest:8081", "//127.0.0.1:" + ports.get("ingest"))
                    .replaceFirst("^808\\d$", "" + ports.get(name))
                    .replaceFirst("^/data$", "data");
        Container container = containers.apply(name);
        container
            .environment()
            .replaceAll(
                (variable, value) -> variable.endsWith("REPLICATION") ? "1" : here.apply(value));
        started.add(
            new Launched(
                folder,
                container.environment(),
                Cli.words(Cli.SCRIPT, container.arguments().stream().map(here).toList())));
      }
      started.forEach(Launched::address);
      String aggregator = "127.0.0.1:" + ports.get("aggregator");

      Cli.Exit exit =
          Cli.call(
              "submit",
              Cli.fixture("sample.txt"),
              "--ingest",
              aggregator,
              "--aggregator",
              aggregator,
              "--token",
              TOKEN,
              "--output",
              folder.resolve("out.csv"));

      assertThat(exit.status()).as(exit.err()).isZero();
      Expected.of(Cli.fixture("sample.txt")).checkRows(Cli.rows(folder.resolve("out.csv")));
      assertThat(ports.values())
          .allMatch(
              port ->
                  new Api("http://127.0.0.1:" + port).send("GET", "/metrics").statusCode() == 401);
    } finally {
      started.forEach(Launched::close);
    }
  }
}
