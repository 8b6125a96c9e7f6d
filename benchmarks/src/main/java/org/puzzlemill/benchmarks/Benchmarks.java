package org.puzzlemill.benchmarks;

import java.util.Arrays;
import java.util.List;

/** Runs the benchmark that the first argument names: {@code NAME CORPORA [PEER]}. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    String name = arguments.length == 0 ? "" : arguments[0];
    if (name.equals("jmh")) {
      org.openjdk.jmh.Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
      return;
    }
    try (Bench bench = new Bench(List.of(arguments))) {
      switch (name) {
        case "kernel" -> Kernel.compare(bench);
        case "processes" -> Bulk.compare(bench);
        case "layouts" -> Processes.layouts(bench);
        case "threads" -> Processes.threads(bench);
        case "start-up" -> Processes.startUp(bench);
        case "memory" -> Processes.memory(bench);
        case "scale" -> Bulk.scale(bench);
        case "audits" -> Audits.measure(bench);
        case "generation" -> Generation.measure();
        case "tatham" -> Generation.rateTathamsLevels(bench);
        case "allocation" -> Allocation.measure(bench);
        case "16x16" -> Kinds.largeSudoku(bench);
        case "numberlink" -> Kinds.numberlink(bench);
        case "workers" -> Services.workers(bench);
        case "capacity" -> Services.capacity(bench);
        case "requests" -> Services.requests(bench);
        case "coordination" -> Coordination.cost(bench);
        case "replay" -> Coordination.replay(bench);
        case "soak" -> Soak.run(bench, new UploadLoad());
        case "soak-splits" -> Soak.run(bench, new SplitLoad(bench));
        case "idle" -> Idle.measure(bench);
        case "weighted" -> BpVariants.twins(bench);
        case "variants" -> BpVariants.successRates(bench);
        case "decimation" -> Guidance.decimation(bench);
        case "guided" -> Guidance.wins(bench);
        case "genres" -> Genera.compareDigitPuzzles(bench);
        case "iss" -> HardDigits.compare(bench);
        case "builds" -> Processes.compareBuilds(bench);
        case "builds-genres" -> Genera.compareBuilds(bench);
        case "more-genres" -> MoreGenres.compare(bench);
        case "pencil" -> Genera.comparePencilPuzzles(bench);
        default ->
            System.err.println(
                "usage: run NAME CORPORA [PEER]; docs/contributing/benchmarks.md lists the names");
      }
    }
  }
}
