import { LOGO_LIMITS } from "@/lib/services/lab/schemas";

/** As a data address, which the page's security policy lets an image have. An SVG in an image runs no script. */
function addressOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Any picture that the browser can show, as a PNG within the limits, in base64. It rejects if the browser cannot. */
export async function drawLogo(file: File): Promise<string> {
  const image = Object.assign(new Image(), { src: await addressOf(file) });
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const fits = Math.min(Math.sqrt(LOGO_LIMITS.pixels / (width * height)), LOGO_LIMITS.side / Math.max(width, height));
  // Only a drawing gains from being enlarged.
  const scale = file.type === "image/svg+xml" ? fits : Math.min(fits, 1);

  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.floor(width * scale));
  canvas.height = Math.max(1, Math.floor(height * scale));
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1]!;
}
