package org.puzzlemill.splits.results;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.protocol.message.Envelope;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.splits.plan.PartRange;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.storage.Location;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.NewFile;

/**
 * The files of a run's results. A location has one run at a time, so that a query over all of its
 * parts meets each record once.
 *
 * <pre>
 *   _run.json                  the {@link Owner}; written first, by ingest
 *   _splits.bin                the run's splits, from ingest to the aggregator
 *   part-NUMBER-RUN.ENDING     by the workers
 *   _manifest.json, _SUCCESS   last, by the aggregator
 * </pre>
 */
public record ResultsLocation(Location folder) {
  private static final String OWNER = "_run.json";
  private static final String SPLITS = "_splits.bin";
  private static final String MANIFEST = "_manifest.json";
  private static final String SUCCESS = "_SUCCESS";

  /** A part of any run, or a draft that a killed process has left. */
  private static final Pattern OURS =
      Pattern.compile(
          "part-\\d{6,}-[0-9a-f]{12}\\.(parquet|csv|jsonl)"
              + "|\\.(part-\\d{6,}-|_run\\.json|_splits\\.bin|_manifest\\.json|_SUCCESS).*\\.draft");

  public static ResultsLocation of(SplitOptions run, Locations allowed) {
    return new ResultsLocation(allowed.at(run.options().get(SplitOptions.RESULTS)));
  }

  public Optional<Owner> owner() {
    Location file = folder.child(OWNER);
    return file.read()
        .map(
            bytes ->
                Owner.parse(bytes)
                    .orElseThrow(
                        () ->
                            new BadInputException(
                                file.address() + " is not Puzzlemill's; name another location")));
  }

  /** Returns false if another run has just taken the location. */
  public boolean take(Owner first) {
    Optional<String> foreign =
        folder.sizes().keySet().stream()
            .filter(
                name -> name.startsWith("part-") || name.equals(MANIFEST) || name.equals(SUCCESS))
            .findFirst();
    if (foreign.isPresent() && owner().isEmpty()) {
      throw new BadInputException(
          "%s holds other results, such as %s; empty it, or name another location"
              .formatted(folder.address(), foreign.get()));
    }
    return folder.child(OWNER).writeIfAbsent(first.toJson());
  }

  /** Hands the location to a new run, and deletes the old one's results. */
  public void handOver(Owner next) {
    deleteManifest();
    folder.child(OWNER).write(next.toJson());
    deleteAllBut(Set.of());
  }

  /** Throws unless the run may still write parts. */
  public void requireOpenTo(String run) {
    requireOwner(run);
    if (isComplete()) {
      throw new BadInputException(folder.address() + " is complete, and takes no more parts");
    }
  }

  private void requireOwner(String run) {
    if (owner().filter(owner -> owner.id().equals(run)).isEmpty()) {
      throw new BadInputException(
          folder.address()
              + " no longer belongs to the run: it was emptied, or another run has taken it");
    }
  }

  public boolean isComplete() {
    return folder.child(SUCCESS).read().isPresent();
  }

  /** Takes back the word that all parts are there. */
  public void reopen(String run) {
    requireOwner(run);
    deleteManifest();
  }

  private void deleteManifest() {
    folder.child(SUCCESS).delete();
    folder.child(MANIFEST).delete();
  }

  public void writeSplits(String run, List<Split> splits) {
    Consumer<Packer> body =
        out -> {
          out.putText(run).putNumber(splits.size());
          splits.forEach(split -> split.pack(out));
        };
    folder.child(SPLITS).write(Envelope.seal(Envelope.VERSION, 256 * splits.size(), body));
  }

  /** Empty if the location has none, or another run's. */
  public Optional<List<Split>> splits(String run) {
    Envelope.Decoder<Optional<List<Split>>> body =
        (version, in) ->
            in.getText().equals(run)
                ? Optional.of(Stream.generate(() -> Split.unpack(in)).limit(in.getCount()).toList())
                : Optional.empty();
    try {
      return folder.child(SPLITS).read().flatMap(bytes -> Envelope.open(bytes, body));
    } catch (UndecodableException e) {
      return Optional.empty();
    }
  }

  /** Whether a path ends with the name of any run's part. */
  public static boolean isPart(String path) {
    return OURS.matcher(path.replaceFirst("(?s).*[/\\\\]", "")).matches();
  }

  public static String nameOf(String run, PartRange part, OutputFormat format) {
    return Figures.format("part-%06d-%s.%s", part.number(), run, format.ending());
  }

  /**
   * Those of a run's parts that are not there as they were reported. A repeat of a part may differ
   * in size, where a time limit or {@code sat_millis} has come into it.
   */
  public List<WrittenPart> missing(String run, OutputFormat format, List<WrittenPart> parts) {
    Map<String, Long> sizes = folder.sizes();
    return parts.stream()
        .filter(part -> sizes.getOrDefault(nameOf(run, part.range(), format), -1L) != part.bytes())
        .toList();
  }

  public boolean hasParts() {
    return folder.sizes().keySet().stream().anyMatch(name -> name.startsWith("part-"));
  }

  public boolean hasManifest() {
    return folder.sizes().keySet().containsAll(List.of(MANIFEST, SUCCESS));
  }

  /** Says that all parts are there, after deleting any that are not the manifest's. */
  public void complete(Manifest manifest) {
    requireOwner(manifest.run());
    deleteAllBut(manifest.partNames());
    try (NewFile file = folder.child(MANIFEST).create()) {
      Uncheck.accept(manifest::writeTo, file.stream());
      file.commit();
    }
    folder.child(SUCCESS).write(new byte[0]);
  }

  private void deleteAllBut(Set<String> kept) {
    folder.sizes().keySet().stream()
        .filter(name -> OURS.matcher(name).matches() && !kept.contains(name))
        .forEach(name -> folder.child(name).delete());
  }
}
