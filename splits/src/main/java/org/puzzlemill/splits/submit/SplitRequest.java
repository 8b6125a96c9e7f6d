package org.puzzlemill.splits.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.CorpusReader;
import org.puzzlemill.protocol.message.RunIds;
import org.puzzlemill.solver.batch.corpus.Sha256;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.splits.plan.Split;
import org.puzzlemill.splits.plan.SplitCutter;
import org.puzzlemill.splits.plan.SplitOptions;
import org.puzzlemill.splits.results.Owner;
import org.puzzlemill.splits.results.ResultsLocation;
import org.puzzlemill.storage.Location;
import org.puzzlemill.storage.Locations;
import org.puzzlemill.storage.StoredFile;

/**
 * A request for a run by splits.
 *
 * @param inputs as the user has named them, which is how the rows name their sources
 * @param base the folder in which relative paths start, or empty if there may be none
 */
public record SplitRequest(List<String> inputs, String base, Options given) {
  public static final Option<Boolean> FRESH =
      Option.flag(
          "fresh",
          "Make a new run, even if there is one of the same input and options. With --results, it replaces the parts of the run that has the location.");
  public static final Option<List<String>> INPUT =
      Option.repeatable(
          "input",
          "LOCATION",
          "With results: a file or folder that all services can see, or s3://bucket/key.",
          text -> text);
  public static final Option<String> BASE =
      Option.text(
          "base", "FOLDER", null, "With results: the folder in which relative paths start.");

  /** Those of a request over HTTP, besides the run's own. */
  public static final List<Option<?>> OPTIONS = List.of(INPUT, BASE, FRESH);

  private static final int MOST_FILES = 1_000_000;

  /** A run that is ready to be announced. Its options have the address of its results. */
  public record Prepared(Owner owner, SplitOptions options, List<StoredFile> files) {
    public long bytes() {
      return files.stream().mapToLong(file -> file.stamp().size()).sum();
    }

    /** All that the run reads and writes. */
    public List<String> addresses() {
      Stream<String> inputs = files.stream().map(file -> file.location().address());
      return Stream.concat(Stream.of(options.options().get(SplitOptions.RESULTS)), inputs).toList();
    }
  }

  /** What is known of a run that has the results location. */
  public enum Standing {
    /** It may be going on. */
    LIVE,
    /** It has failed, was interrupted, or is not known here. */
    IDLE,
    /** It was cancelled or deleted. */
    ENDED
  }

  /** The results location has another run, which must not be replaced unasked. */
  public static final class OccupiedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OccupiedException(String message) {
      super(message);
    }
  }

  /**
   * Lists and cuts the input, and takes the results location. If the location has a run of the same
   * files and options, that is the run.
   */
  public Prepared prepare(Locations allowed, Function<String, Standing> standings) {
    SplitOptions asked = SplitOptions.ofRequest(given);
    ResultsLocation results = new ResultsLocation(locate(given.get(SplitOptions.RESULTS), allowed));
    SplitOptions options =
        new SplitOptions(asked.options().with(SplitOptions.RESULTS, results.folder().address()));
    List<StoredFile> files = list(allowed, results.folder());
    Owner wanted = new Owner(RunIds.random(), digestOfRequest(asked), digestOfFiles(files), "");
    Optional<Owner> earlier = results.owner();
    Standing standing = earlier.map(Owner::id).map(standings).orElse(Standing.ENDED);
    boolean isSame =
        !given.get(FRESH) && standing != Standing.ENDED && isSame(earlier.orElseThrow(), wanted);
    if (isSame && results.splits(earlier.get().id()).isPresent()) {
      return new Prepared(earlier.get(), options, files);
    }
    if (earlier.isPresent() && !isSame) {
      requireReplaceable(earlier.get(), standing, wanted, results);
    }
    List<Split> splits = new SplitCutter(options).cut(files);
    Owner owner = isSame ? earlier.get() : take(results, wanted, earlier);
    results.writeSplits(owner.id(), splits);
    return new Prepared(owner, options, files);
  }

  private static boolean isSame(Owner one, Owner other) {
    return one.request().equals(other.request()) && one.files().equals(other.files());
  }

  /**
   * A run gives way unasked only if nothing of use is lost: the new run will write the same rows,
   * or the old one can never finish as its files have changed, or it has stopped without a part.
   */
  private void requireReplaceable(
      Owner earlier, Standing standing, Owner wanted, ResultsLocation results) {
    boolean isOfSameRequest = earlier.request().equals(wanted.request());
    boolean givesWay =
        given.get(FRESH)
            || isSame(earlier, wanted)
            || (isOfSameRequest && !results.isComplete())
            || (standing != Standing.LIVE && !results.hasParts());
    if (!givesWay) {
      throw occupied(results, earlier, isOfSameRequest);
    }
  }

  private static Owner take(ResultsLocation results, Owner wanted, Optional<Owner> earlier) {
    if (earlier.isPresent()) {
      Owner next = new Owner(wanted.id(), wanted.request(), wanted.files(), earlier.get().id());
      results.handOver(next);
      return next;
    }
    Owner first = results.take(wanted) ? wanted : results.owner().orElse(wanted);
    if (!isSame(first, wanted)) {
      throw occupied(results, first, false);
    }
    return first;
  }

  private static OccupiedException occupied(
      ResultsLocation results, Owner run, boolean isOfSameRequest) {
    String difference =
        isOfSameRequest ? "from before the input changed" : "of other inputs or options";
    return new OccupiedException(
        "%s holds the results of run %s, %s; name another location, or replace them with --fresh"
            .formatted(results.folder().address(), run.id(), difference));
  }

  private Location locate(String text, Locations allowed) {
    if (text.equals("-")) {
      throw new BadInputException("--results needs files that the workers can open, and no pipe");
    }
    if (text.isEmpty() || text.contains("://") || Path.of(text).isAbsolute()) {
      return allowed.at(text);
    }
    if (base.isEmpty()) {
      throw new BadInputException(text + " is a relative path; give it whole, or give base");
    }
    return allowed.at(Path.of(base).resolve(text).toString());
  }

  /** The results may lie in a folder of the input, and are then no part of it. */
  private List<StoredFile> list(Locations allowed, Location results) {
    List<StoredFile> files = new ArrayList<>();
    for (String input : inputs) {
      Location location = locate(input, allowed);
      if (location.contains(results) && results.contains(location)) {
        throw new BadInputException("--results cannot be the input " + input + " itself");
      }
      boolean holdsResults = location.contains(results);
      location.walk(
          input,
          each -> holdsResults && results.contains(each),
          file -> {
            if (files.size() == MOST_FILES) {
              throw new BadInputException("the input has more than the limit of 1,000,000 files");
            }
            if (ResultsLocation.isPart(file.name()) && results.contains(file.location())) {
              throw new BadInputException("--results would overwrite the input " + file.name());
            }
            files.add(file);
          });
    }
    if (files.isEmpty()) {
      throw new BadInputException("no puzzle was found");
    }
    return files;
  }

  /** Defaults are left out, so that a new option orphans no run. So is the location's own name. */
  private String digestOfRequest(SplitOptions asked) {
    Map<String, String> options = new TreeMap<>(asked.options().given());
    options.entrySet().removeAll(Options.NONE.spelledOut(SplitOptions.ALL).entrySet());
    options.remove(SplitOptions.RESULTS.name());
    return digest(Stream.concat(inputs.stream(), Stream.of("", options.toString())));
  }

  private static String digestOfFiles(List<StoredFile> files) {
    Stream<String> stamps =
        files.stream()
            .flatMap(
                file ->
                    Stream.of(
                        file.name(),
                        file.location().address(),
                        file.stamp().size() + " " + file.stamp().version()));
    return digest(Stream.concat(Stream.of(Integer.toString(CorpusReader.VERSION)), stamps));
  }

  private static String digest(Stream<String> texts) {
    MessageDigest digest = Sha256.create();
    texts.forEach(text -> digest.update((text + "\0").getBytes(UTF_8)));
    return HexFormat.of().formatHex(digest.digest());
  }
}
