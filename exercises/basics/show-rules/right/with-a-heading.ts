function showRules(): void {
  console.log("=== RULES ===");
  console.log("1. PICK A DOOR");
  console.log("2. FIND THE GOLD");
  console.log("3. Do not wake the dragon");
}
