package org.puzzlemill.storage;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/** The locations that a process may touch. Nothing else makes a {@link Location}. */
public final class Locations {
  public static final Option<List<String>> ALLOW =
      Option.repeatable(
          "allow-location",
          "PREFIX",
          "A folder or s3://bucket/prefix that runs by splits may read and write; several may be set apart by commas.",
          Locations::checked);

  /** For a command that reads what its own user names. */
  public static final Locations ANY = new Locations(null);

  /** Their addresses, with the links followed that there were at the start; null for all. */
  private final @Nullable Set<String> allowed;

  private Locations(@Nullable Set<String> allowed) {
    this.allowed = allowed;
  }

  /** Those that a service's options name, which by default are none. */
  public static Locations of(Options options) {
    return new Locations(Set.of())
        .and(
            options.find(ALLOW).orElse(List.of()).stream()
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .map(String::strip)
                .toList());
  }

  /** These locations, and some more. */
  public Locations and(List<String> prefixes) {
    Stream<String> more = prefixes.stream().map(prefix -> ANY.at(prefix).ancestry().get(0));
    return allowed == null
        ? this
        : new Locations(Stream.concat(allowed.stream(), more).collect(toSet()));
  }

  private static String checked(String list) {
    Stream.of(list.split(",", -1)).map(String::strip).forEach(ANY::at);
    return list;
  }

  /** The location that a text names. A relative path starts in the working folder. */
  public Location at(String text) {
    // To Java it is the working folder; to a script, a variable that was not set.
    if (text.isEmpty()) {
      throw new BadInputException("the name of a location is empty");
    }
    if (!Location.isInBucket(text) && text.matches("(?s)[a-zA-Z][\\w+.-]+://.*")) {
      throw new BadInputException(text + " is neither a folder nor s3://bucket/prefix");
    }
    Location location =
        Location.isInBucket(text)
            ? S3Location.parse(text)
            : new DiskLocation(Path.of(text).toAbsolutePath(), this);
    require(location::ancestry, text);
    return location;
  }

  /** Links can change, so a disk asks again before it uses a path. */
  void require(Supplier<List<String>> ancestry, String name) {
    if (allowed != null && ancestry.get().stream().noneMatch(allowed::contains)) {
      throw new StorageException(
          StorageException.Trouble.NOT_ALLOWED,
          name + " is outside the locations that --allow-location names",
          null);
    }
  }
}
