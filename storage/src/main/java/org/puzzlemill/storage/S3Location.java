package org.puzzlemill.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.formats.HiddenFiles;
import org.puzzlemill.solver.batch.scratch.Scratch;
import org.puzzlemill.solver.core.BadInputException;

/**
 * A key in a bucket, or the keys below it. Steps such as {@code ..} are refused, since some stores
 * and proxies resolve them.
 *
 * @param key without a slash at either end; empty for the whole bucket
 */
record S3Location(String bucket, String key) implements Location {
  private static final Pattern FORM = Pattern.compile("(?is)s3://([\\w.-]{3,255})(?:/(.*?))?/?");
  private static final Pattern ODD_STEP = Pattern.compile("(?s)(^|.*/)(\\.{0,2})(/.*|$)");

  static Location parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new BadInputException(text + " is not of the form s3://bucket/prefix");
    }
    return at(parts.group(1), requireNonNullElse(parts.group(2), ""));
  }

  private static S3Location at(String bucket, String key) {
    S3Location location = new S3Location(bucket, key);
    if (!key.isEmpty() && ODD_STEP.matcher(key).matches()) {
      throw new StorageException(
          StorageException.Trouble.NOT_ALLOWED,
          location.address() + " is not allowed: a step of its key is empty, '.' or '..'",
          null);
    }
    return location;
  }

  @Override
  public String address() {
    return "s3://" + bucket + (key.isEmpty() ? "" : "/" + key);
  }

  /** What the keys below it start with. */
  String prefix() {
    return key.isEmpty() ? "" : key + "/";
  }

  @Override
  public Location child(String name) {
    return at(bucket, prefix() + name);
  }

  @Override
  public List<String> ancestry() {
    List<String> all = new ArrayList<>(List.of(address()));
    for (int end = address().lastIndexOf('/');
        end > "s3://".length();
        end = address().lastIndexOf('/', end - 1)) {
      all.add(address().substring(0, end));
    }
    return all;
  }

  @Override
  public void walk(String name, Predicate<Location> leftOut, Consumer<StoredFile> visitor) {
    Optional<Stamp> object = key.isEmpty() ? Optional.empty() : S3.get().head(this);
    // Some stores show a folder as an empty object.
    Map<String, Stamp> below = new TreeMap<>(Comparator.comparing(path -> path.replace('/', '\0')));
    if (object.filter(stamp -> stamp.size() > 0).isEmpty()) {
      S3.get().list(this, true, below::put);
    }
    if (below.isEmpty()) {
      Stamp stamp = object.orElseThrow(() -> StorageException.missing(address()));
      visitor.accept(new StoredFile(address(), this, stamp));
    }
    below.forEach(
        (path, stamp) -> {
          boolean isHidden = Stream.of(path.split("/", -1)).anyMatch(HiddenFiles::isHidden);
          if (!isHidden && !leftOut.test(child(path))) {
            visitor.accept(new StoredFile(child(path).address(), child(path), stamp));
          }
        });
  }

  @Override
  public Map<String, Long> sizes() {
    Map<String, Long> sizes = new TreeMap<>();
    S3.get().list(this, false, (name, stamp) -> sizes.put(name, stamp.size()));
    return sizes;
  }

  @Override
  public InputStream open(Stamp stamp, long from, long to) {
    return S3.get().open(this, stamp, from, to);
  }

  @Override
  public Optional<byte[]> read() {
    return S3.get().read(this);
  }

  @Override
  public NewFile create() {
    Function<IOException, StorageException> explain =
        cause ->
            new StorageException(
                StorageException.Trouble.REFUSED,
                "the draft of %s cannot be kept in %s: %s"
                    .formatted(address(), Scratch.root(), cause.getMessage()),
                cause);
    try {
      FileChannel draft = Scratch.open();
      return new NewFile(draft, () -> S3.get().put(this, draft), () -> {}, explain);
    } catch (IOException e) {
      throw explain.apply(e);
    }
  }

  @Override
  public boolean writeIfAbsent(byte[] content) {
    return S3.get().putIfAbsent(this, content);
  }

  @Override
  public void delete() {
    S3.get().delete(this);
  }
}
