import com.machinezoo.sourceafis.FingerprintCompatibility;
import com.machinezoo.sourceafis.FingerprintMatcher;
import com.machinezoo.sourceafis.FingerprintTemplate;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** SourceAFIS as a matcher for Upperbound: two tab-separated paths in, one score out. Java runs it from source. */
public class SourceAfis {
  private static final Map<String, FingerprintTemplate> templates = recent(2000);

  // Indexing a reference costs several comparisons.
  private static final Map<String, FingerprintMatcher> indexes = recent(16);

  private static <Value> Map<String, Value> recent(int most) {
    return new LinkedHashMap<>(16, 0.75f, true) {
      @Override
      protected boolean removeEldestEntry(Map.Entry<String, Value> eldest) {
        return size() > most;
      }
    };
  }

  private static FingerprintTemplate template(String path) throws IOException {
    if (!templates.containsKey(path))
      templates.put(path, FingerprintCompatibility.importTemplate(Files.readAllBytes(Path.of(path))));
    return templates.get(path);
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] pair = line.split("\t");
      if (!indexes.containsKey(pair[0])) indexes.put(pair[0], new FingerprintMatcher(template(pair[0])));
      System.out.println(indexes.get(pair[0]).match(template(pair[1])));
    }
  }
}
