// The yardstick: a bare 10x10 board in Three.js, with an orthographic camera, one InstancedMesh of
// rounded boxes, two lights, anti-aliasing and the usual animation loop. No text, sound or rules.
import {
  AmbientLight, Color, DirectionalLight, InstancedMesh, Matrix4, MeshStandardMaterial,
  OrthographicCamera, Scene, WebGLRenderer,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';

const renderer = new WebGLRenderer({ antialias: true });
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const halfHeight = 5.3 * innerHeight / innerWidth;
const camera = new OrthographicCamera(-5.3, 5.3, halfHeight, -halfHeight, 0.1, 20);
camera.position.z = 5;

const tiles = new InstancedMesh(
  new RoundedBoxGeometry(0.92, 0.92, 0.4, 2, 0.1), new MeshStandardMaterial({ roughness: 0.4 }), 100);
const palette = ['#ffe93b', '#22e0ff', '#ff3d9a', '#8bf23c'];
for (let i = 0; i < tiles.count; i++) tiles.setColorAt(i, new Color(palette[i % palette.length]));

const sun = new DirectionalLight('white', 2);
sun.position.set(-3, 4, 5);
const scene = new Scene().add(tiles, sun, new AmbientLight('white', 1));
scene.background = new Color('#2c3e50');

let tappedAt = -Infinity;
addEventListener('pointerdown', () => { tappedAt = performance.now(); });

const pose = new Matrix4();
renderer.setAnimationLoop(() => {
  const left = Math.max(0, 0.5 - (performance.now() - tappedAt) / 1000);
  for (let i = 0; i < tiles.count; i++) {
    const scale = 1 - 0.3 * left * Math.abs(Math.sin(6 * left + i));
    pose.makeScale(scale, scale, scale).setPosition(i % 10 - 4.5, Math.floor(i / 10) - 4.5, 0);
    tiles.setMatrixAt(i, pose);
  }
  tiles.instanceMatrix.needsUpdate = true;
  renderer.render(scene, camera);
});
